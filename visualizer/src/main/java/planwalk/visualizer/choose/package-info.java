/** The Choose stage: estimates, join orders, and algorithms with their costs. */
@NullMarked
package planwalk.visualizer.choose;

import org.jspecify.annotations.NullMarked;
