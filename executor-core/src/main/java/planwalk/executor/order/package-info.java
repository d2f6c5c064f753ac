/** Keys as bits that compare as SQL orders them, and sorting by those bits. */
@NullMarked
package planwalk.executor.order;

import org.jspecify.annotations.NullMarked;
