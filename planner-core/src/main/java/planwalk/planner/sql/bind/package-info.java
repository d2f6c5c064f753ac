/** Resolves a parse tree's names and types, and builds the logical plan exactly as written. */
@NullMarked
package planwalk.planner.sql.bind;

import org.jspecify.annotations.NullMarked;
