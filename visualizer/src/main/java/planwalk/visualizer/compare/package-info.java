/** Two walks side by side: how their plans differ, and their runs played on one clock. */
@NullMarked
package planwalk.visualizer.compare;

import org.jspecify.annotations.NullMarked;
