/** The hash joins: in memory, hybrid and Grace. */
@NullMarked
package planwalk.executor.join.hash;

import org.jspecify.annotations.NullMarked;
