/** Follows a row through a plan, forwards or backwards, by running plans derived from it. */
@NullMarked
package planwalk.planner.lineage;

import org.jspecify.annotations.NullMarked;
