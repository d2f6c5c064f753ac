/** Questions about a walk that are answered by planning and running parts of it, or variants. */
@NullMarked
package planwalk.planner.inspect;

import org.jspecify.annotations.NullMarked;
