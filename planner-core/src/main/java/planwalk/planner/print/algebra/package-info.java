/** Writes a logical plan as relational algebra, in text or in LaTeX. */
@NullMarked
package planwalk.planner.print.algebra;

import org.jspecify.annotations.NullMarked;
