/** The order of joins: the cheapest by dynamic programming, or else a greedy one. */
@NullMarked
package planwalk.planner.order;

import org.jspecify.annotations.NullMarked;
