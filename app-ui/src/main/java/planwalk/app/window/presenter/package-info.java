/** Presenter mode: large type, and the keys that a clicker sends. */
@NullMarked
package planwalk.app.window.presenter;

import org.jspecify.annotations.NullMarked;
