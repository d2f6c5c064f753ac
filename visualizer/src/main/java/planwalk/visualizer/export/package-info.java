/** A moment as a slide, and the SVG and PNG painters, which need no display. */
@NullMarked
package planwalk.visualizer.export;

import org.jspecify.annotations.NullMarked;
