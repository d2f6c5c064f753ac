/** What EXPLAIN says of a plan, as text for people and as JSON for scripts. */
@NullMarked
package planwalk.planner.explain;

import org.jspecify.annotations.NullMarked;
