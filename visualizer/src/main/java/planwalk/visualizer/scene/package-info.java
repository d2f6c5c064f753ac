/** A picture as data: keyed shapes, colours by role, measured text, and the one tween. */
@NullMarked
package planwalk.visualizer.scene;

import org.jspecify.annotations.NullMarked;
