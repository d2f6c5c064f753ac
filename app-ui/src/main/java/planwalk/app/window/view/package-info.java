/**
 * The window's bars and panels, which only bind to the view models. Start at {@code MainView},
 * which holds five parts: {@code TopBar}, {@code QueryCard}, {@code SidePanel}, {@code PictureCard}
 * and {@code Transport}. A key or a button names a {@code Command}, which {@code Actions} performs.
 */
@NullMarked
package planwalk.app.window.view;

import org.jspecify.annotations.NullMarked;
