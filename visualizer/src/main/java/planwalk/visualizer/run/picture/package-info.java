/** Lays out a snapshot as a scene of any size. */
@NullMarked
package planwalk.visualizer.run.picture;

import org.jspecify.annotations.NullMarked;
