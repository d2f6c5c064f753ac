/** Turns the chosen plan into the engine's, where a column has a position. */
@NullMarked
package planwalk.planner.physical;

import org.jspecify.annotations.NullMarked;
