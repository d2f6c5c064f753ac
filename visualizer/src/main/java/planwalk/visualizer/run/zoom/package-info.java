/** A run of any size as an overview, and replayed stretches of it as pages and as rows. */
@NullMarked
package planwalk.visualizer.run.zoom;

import org.jspecify.annotations.NullMarked;
