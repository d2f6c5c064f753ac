/** Operators that sort rows into groups: aggregation and the set operations. */
@NullMarked
package planwalk.executor.aggregate;

import org.jspecify.annotations.NullMarked;
