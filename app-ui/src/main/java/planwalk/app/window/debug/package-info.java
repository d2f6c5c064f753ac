/** The views through which one asks about a row, and goes to a run's findings. */
@NullMarked
package planwalk.app.window.debug;

import org.jspecify.annotations.NullMarked;
