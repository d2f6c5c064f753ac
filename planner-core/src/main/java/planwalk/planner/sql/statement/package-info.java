/** Reads a statement far enough to know what it asks for, leaving any query in it to the binder. */
@NullMarked
package planwalk.planner.sql.statement;

import org.jspecify.annotations.NullMarked;
