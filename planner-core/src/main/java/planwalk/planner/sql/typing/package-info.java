/** Gives literals their types, and puts in the casts that calls and INSERT need. */
@NullMarked
package planwalk.planner.sql.typing;

import org.jspecify.annotations.NullMarked;
