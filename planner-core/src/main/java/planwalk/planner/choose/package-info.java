/** The Choose stage: the order of the joins, and the algorithm for each, by estimated cost. */
@NullMarked
package planwalk.planner.choose;

import org.jspecify.annotations.NullMarked;
