/** The Rewrite stage: the plan before and after each rule. */
@NullMarked
package planwalk.visualizer.rewrite;

import org.jspecify.annotations.NullMarked;
