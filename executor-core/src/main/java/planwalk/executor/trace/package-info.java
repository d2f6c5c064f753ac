/** What a run leaves behind, as plain data: its counters, its events and its profile. */
@NullMarked
package planwalk.executor.trace;

import org.jspecify.annotations.NullMarked;
