/** Window functions: a sort by partition and order, and then one pass over the sorted pages. */
@NullMarked
package planwalk.executor.window;

import org.jspecify.annotations.NullMarked;
