/** Stepping, breakpoints and looking into the engine: their view models and their views. */
@NullMarked
package planwalk.app.window.debugger;

import org.jspecify.annotations.NullMarked;
