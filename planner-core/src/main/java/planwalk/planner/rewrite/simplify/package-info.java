/** The rules that make a plan of joins do less work. */
@NullMarked
package planwalk.planner.rewrite.simplify;

import org.jspecify.annotations.NullMarked;
