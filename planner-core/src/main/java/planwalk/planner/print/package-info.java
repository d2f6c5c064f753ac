/** Writes a logical plan as SQL or as relational algebra. */
@NullMarked
package planwalk.planner.print;

import org.jspecify.annotations.NullMarked;
