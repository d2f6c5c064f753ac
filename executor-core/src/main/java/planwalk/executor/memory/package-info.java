/** The budget for working memory, and each operator's share of it. */
@NullMarked
package planwalk.executor.memory;

import org.jspecify.annotations.NullMarked;
