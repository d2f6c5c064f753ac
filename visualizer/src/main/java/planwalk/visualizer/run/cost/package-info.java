/** Sets each operator's formula beside the pages that it took, and finds out why they differ. */
@NullMarked
package planwalk.visualizer.run.cost;

import org.jspecify.annotations.NullMarked;
