/** A plan with some changes supposed, and what they did to its cost. */
@NullMarked
package planwalk.visualizer.whatif;

import org.jspecify.annotations.NullMarked;
