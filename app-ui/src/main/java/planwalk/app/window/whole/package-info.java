/** All of a window's view models, wired together. */
@NullMarked
package planwalk.app.window.whole;

import org.jspecify.annotations.NullMarked;
