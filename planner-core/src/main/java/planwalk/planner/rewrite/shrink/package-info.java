/** The rules that group a join's input first, where the estimates say that few groups come out. */
@NullMarked
package planwalk.planner.rewrite.shrink;

import org.jspecify.annotations.NullMarked;
