/** Plans and runs a walk's query again with something changed, and writes the change as SQL. */
@NullMarked
package planwalk.planner.whatif;

import org.jspecify.annotations.NullMarked;
