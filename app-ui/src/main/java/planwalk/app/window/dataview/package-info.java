/** The controls for the user's own data. */
@NullMarked
package planwalk.app.window.dataview;

import org.jspecify.annotations.NullMarked;
