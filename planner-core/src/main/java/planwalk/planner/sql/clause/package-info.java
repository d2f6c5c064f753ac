/** Turns bound clauses into plan nodes. Nothing here resolves a name. */
@NullMarked
package planwalk.planner.sql.clause;

import org.jspecify.annotations.NullMarked;
