/** Writes a logical plan as SQL, for PostgreSQL, DuckDB, Spark or a shard. */
@NullMarked
package planwalk.planner.print.sql;

import org.jspecify.annotations.NullMarked;
