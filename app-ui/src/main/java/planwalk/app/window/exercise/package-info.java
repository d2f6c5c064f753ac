/** The form that sets up a textbook exercise. */
@NullMarked
package planwalk.app.window.exercise;

import org.jspecify.annotations.NullMarked;
