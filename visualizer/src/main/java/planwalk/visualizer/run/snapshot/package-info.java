/** What an operator holds at one moment, as immutable data that knows nothing of pixels. */
@NullMarked
package planwalk.visualizer.run.snapshot;

import org.jspecify.annotations.NullMarked;
