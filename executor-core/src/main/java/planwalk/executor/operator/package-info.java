/** The operators other than joins and grouping. */
@NullMarked
package planwalk.executor.operator;

import org.jspecify.annotations.NullMarked;
