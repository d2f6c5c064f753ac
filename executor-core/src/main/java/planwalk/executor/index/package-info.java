/** Finds rows by key: sorted keys, and the B+-tree over them whose pages a lookup counts. */
@NullMarked
package planwalk.executor.index;

import org.jspecify.annotations.NullMarked;
