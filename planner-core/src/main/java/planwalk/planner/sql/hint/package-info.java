/** Reads the hints after a SELECT, and resolves the tables that they name. */
@NullMarked
package planwalk.planner.sql.hint;

import org.jspecify.annotations.NullMarked;
