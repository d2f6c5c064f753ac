/** What is needed to fold a recording into moments, whatever the operator. */
@NullMarked
package planwalk.visualizer.run.fold;

import org.jspecify.annotations.NullMarked;
