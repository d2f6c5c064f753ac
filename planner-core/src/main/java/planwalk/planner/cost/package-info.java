/** The textbook's cost formulas, each written once to give both a number and its display. */
@NullMarked
package planwalk.planner.cost;

import org.jspecify.annotations.NullMarked;
