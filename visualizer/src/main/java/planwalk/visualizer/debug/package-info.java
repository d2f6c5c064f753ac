/** Pictures of why a row is in a result, why one is not, and what a run's findings are. */
@NullMarked
package planwalk.visualizer.debug;

import org.jspecify.annotations.NullMarked;
