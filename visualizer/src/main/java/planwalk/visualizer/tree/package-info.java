/** Draws a plan as a tree that fits its room, folding what is far from the focus. */
@NullMarked
package planwalk.visualizer.tree;

import org.jspecify.annotations.NullMarked;
