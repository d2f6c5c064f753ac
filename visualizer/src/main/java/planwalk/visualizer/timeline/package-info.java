/** A walk's three stages as one line of moments. */
@NullMarked
package planwalk.visualizer.timeline;

import org.jspecify.annotations.NullMarked;
