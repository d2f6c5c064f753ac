/** The rules that turn subqueries into joins. */
@NullMarked
package planwalk.planner.rewrite.unnest;

import org.jspecify.annotations.NullMarked;
