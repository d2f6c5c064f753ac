/** The way in: a session takes statements and gives replies, plans and walks. */
@NullMarked
package planwalk.planner.session;

import org.jspecify.annotations.NullMarked;
