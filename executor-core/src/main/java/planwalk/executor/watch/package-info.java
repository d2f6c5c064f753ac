/** Counts and records a run as it happens, and lets a replay look into it. */
@NullMarked
package planwalk.executor.watch;

import org.jspecify.annotations.NullMarked;
