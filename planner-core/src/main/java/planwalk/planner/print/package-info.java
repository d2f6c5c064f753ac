/** Breaks a printed plan into lines, whose pieces know the nodes that they came from. */
@NullMarked
package planwalk.planner.print;

import org.jspecify.annotations.NullMarked;
