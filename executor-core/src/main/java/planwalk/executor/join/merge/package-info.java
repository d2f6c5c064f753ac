/** The sort-merge join. */
@NullMarked
package planwalk.executor.join.merge;

import org.jspecify.annotations.NullMarked;
