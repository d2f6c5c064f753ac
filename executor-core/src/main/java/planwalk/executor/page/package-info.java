/** Rows in flight: immutable pages, stored column by column. */
@NullMarked
package planwalk.executor.page;

import org.jspecify.annotations.NullMarked;
