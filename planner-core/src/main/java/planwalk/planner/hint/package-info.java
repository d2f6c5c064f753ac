/** What a query's hints ask for, as plain data with the names resolved. */
@NullMarked
package planwalk.planner.hint;

import org.jspecify.annotations.NullMarked;
