/** Table statistics, and the row counts that they predict for a plan. */
@NullMarked
package planwalk.planner.estimate;

import org.jspecify.annotations.NullMarked;
