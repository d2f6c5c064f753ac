/** Follows the events of every operator but the joins, and tells them as moments. */
@NullMarked
package planwalk.visualizer.run.operator;

import org.jspecify.annotations.NullMarked;
