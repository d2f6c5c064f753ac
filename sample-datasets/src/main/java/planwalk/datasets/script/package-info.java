/** Loads SQL scripts as courses and pg_dump write them, by putting them into Planwalk's own SQL. */
@NullMarked
package planwalk.datasets.script;

import org.jspecify.annotations.NullMarked;
