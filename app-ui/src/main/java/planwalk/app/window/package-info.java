/** Opens the window and lays out its parts. */
@NullMarked
package planwalk.app.window;

import org.jspecify.annotations.NullMarked;
