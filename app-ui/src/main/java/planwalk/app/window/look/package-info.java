/** The window's colours, and how the user likes it to look and move. */
@NullMarked
package planwalk.app.window.look;

import org.jspecify.annotations.NullMarked;
