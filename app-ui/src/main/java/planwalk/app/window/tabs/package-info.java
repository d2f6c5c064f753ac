/** The tabs and the history of queries, and what keeps them for the next start. */
@NullMarked
package planwalk.app.window.tabs;

import org.jspecify.annotations.NullMarked;
