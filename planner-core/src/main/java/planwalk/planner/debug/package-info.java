/** Breakpoints, and the search of a replayed run for the points at which they are hit. */
@NullMarked
package planwalk.planner.debug;

import org.jspecify.annotations.NullMarked;
