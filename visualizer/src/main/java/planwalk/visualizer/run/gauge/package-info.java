/** What a moment of a run says to the controls and counters around its picture. */
@NullMarked
package planwalk.visualizer.run.gauge;

import org.jspecify.annotations.NullMarked;
