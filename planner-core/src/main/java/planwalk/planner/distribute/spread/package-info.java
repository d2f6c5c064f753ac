/** Where the rows of a node are among the workers, and whether a join can run there. */
@NullMarked
package planwalk.planner.distribute.spread;

import org.jspecify.annotations.NullMarked;
