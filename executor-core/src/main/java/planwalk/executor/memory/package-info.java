/** The budget for working memory, and the spill files that take what exceeds it. */
@NullMarked
package planwalk.executor.memory;

import org.jspecify.annotations.NullMarked;
