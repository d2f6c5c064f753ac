/** The external merge sort. */
@NullMarked
package planwalk.executor.sort;

import org.jspecify.annotations.NullMarked;
