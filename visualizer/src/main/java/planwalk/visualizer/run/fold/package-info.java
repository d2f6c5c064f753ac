/** Folds a recording's events into steps, each a snapshot and a sentence. */
@NullMarked
package planwalk.visualizer.run.fold;

import org.jspecify.annotations.NullMarked;
