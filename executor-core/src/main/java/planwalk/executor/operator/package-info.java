/** The operators other than joins, sorts and grouping. */
@NullMarked
package planwalk.executor.operator;

import org.jspecify.annotations.NullMarked;
