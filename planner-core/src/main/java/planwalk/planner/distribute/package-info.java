/** Plans for several workers: where each node's rows are, and the exchanges that move them. */
@NullMarked
package planwalk.planner.distribute;

import org.jspecify.annotations.NullMarked;
