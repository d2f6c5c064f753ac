/** Runs the candidates for one join, and says what each measured. */
@NullMarked
package planwalk.visualizer.trial;

import org.jspecify.annotations.NullMarked;
