/** The planner's front door: from a bound query to a physical plan. */
@NullMarked
package planwalk.planner;

import org.jspecify.annotations.NullMarked;
