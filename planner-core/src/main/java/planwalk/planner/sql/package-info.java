/** SQL as text: its tokens and keywords, shared by the parsers and the editor. */
@NullMarked
package planwalk.planner.sql;

import org.jspecify.annotations.NullMarked;
