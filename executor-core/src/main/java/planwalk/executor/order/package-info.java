/** Keys as bytes that compare as SQL orders them, and sorting by those bytes. */
@NullMarked
package planwalk.executor.order;

import org.jspecify.annotations.NullMarked;
