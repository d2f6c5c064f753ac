/** Asks what Calcite's own converter and decorrelator make of a query. */
@NullMarked
package planwalk.planner.sql.calcite;

import org.jspecify.annotations.NullMarked;
