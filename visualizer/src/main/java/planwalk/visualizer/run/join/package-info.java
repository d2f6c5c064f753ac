/** Follows each join algorithm's events, and tells them as moments. */
@NullMarked
package planwalk.visualizer.run.join;

import org.jspecify.annotations.NullMarked;
