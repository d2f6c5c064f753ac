/** The window's bars and panels, which only bind to the view models. */
@NullMarked
package planwalk.app.window.view;

import org.jspecify.annotations.NullMarked;
