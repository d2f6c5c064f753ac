/** What a watched run leaves behind: events with samples of real rows, and counters. */
@NullMarked
package planwalk.executor.trace;

import org.jspecify.annotations.NullMarked;
