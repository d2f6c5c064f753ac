/** The window's state and actions, which never see a control. */
@NullMarked
package planwalk.app.window.model;

import org.jspecify.annotations.NullMarked;
