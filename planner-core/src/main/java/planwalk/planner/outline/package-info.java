/** Plans as they are shown: a tree of titles and details in the user's own names. */
@NullMarked
package planwalk.planner.outline;

import org.jspecify.annotations.NullMarked;
