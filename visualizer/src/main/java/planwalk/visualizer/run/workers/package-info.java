/** A run on several workers, told as lanes and the rows that cross between them. */
@NullMarked
package planwalk.visualizer.run.workers;

import org.jspecify.annotations.NullMarked;
