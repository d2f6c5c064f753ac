/** The joins that loop over one side: simple, block, index and dependent. */
@NullMarked
package planwalk.executor.join.loop;

import org.jspecify.annotations.NullMarked;
