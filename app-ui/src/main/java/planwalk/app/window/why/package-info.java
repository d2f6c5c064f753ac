/** The views through which one asks about a row, and goes to a run's findings. */
@NullMarked
package planwalk.app.window.why;

import org.jspecify.annotations.NullMarked;
