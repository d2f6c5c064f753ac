/** Functions on dates, timestamps and intervals. */
@NullMarked
package planwalk.executor.function.time;

import org.jspecify.annotations.NullMarked;
