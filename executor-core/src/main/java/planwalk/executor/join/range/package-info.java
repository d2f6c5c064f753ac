/** Finds a join's candidates by searching sorted rows, where its condition has an inequality. */
@NullMarked
package planwalk.executor.join.range;

import org.jspecify.annotations.NullMarked;
