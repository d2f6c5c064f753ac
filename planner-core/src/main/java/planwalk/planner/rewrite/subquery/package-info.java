/** The rules that turn each subquery in an expression into a dependent join. */
@NullMarked
package planwalk.planner.rewrite.subquery;

import org.jspecify.annotations.NullMarked;
