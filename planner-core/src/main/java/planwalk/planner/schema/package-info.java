/** Finds the columns by which tables refer to each other, whether or not that is declared. */
@NullMarked
package planwalk.planner.schema;

import org.jspecify.annotations.NullMarked;
