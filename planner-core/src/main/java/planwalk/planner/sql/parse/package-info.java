/** Has Calcite parse a query, and ties every node of its tree back to the user's text. */
@NullMarked
package planwalk.planner.sql.parse;

import org.jspecify.annotations.NullMarked;
