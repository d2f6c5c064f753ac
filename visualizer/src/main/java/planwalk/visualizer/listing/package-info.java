/** Draws a plan that is written in lines, as algebra or as SQL. */
@NullMarked
package planwalk.visualizer.listing;

import org.jspecify.annotations.NullMarked;
