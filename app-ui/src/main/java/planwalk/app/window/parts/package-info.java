/** Small controls that know nothing of the rest of the window. */
@NullMarked
package planwalk.app.window.parts;

import org.jspecify.annotations.NullMarked;
