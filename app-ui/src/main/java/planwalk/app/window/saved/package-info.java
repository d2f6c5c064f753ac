/** Saving and opening walks in the window, and the notes on their moments. */
@NullMarked
package planwalk.app.window.saved;

import org.jspecify.annotations.NullMarked;
