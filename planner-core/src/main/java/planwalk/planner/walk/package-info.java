/** One query's record through Rewrite, Choose and Run. */
@NullMarked
package planwalk.planner.walk;

import org.jspecify.annotations.NullMarked;
