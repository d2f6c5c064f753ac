/** The operators that move rows between workers, and count what they move. */
@NullMarked
package planwalk.executor.exchange;

import org.jspecify.annotations.NullMarked;
