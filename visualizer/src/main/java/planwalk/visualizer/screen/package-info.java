/** Paints scenes on the screen. The only part of the module that uses JavaFX. */
@NullMarked
package planwalk.visualizer.screen;

import org.jspecify.annotations.NullMarked;
