/** Pictures that answer a question about a walk, in the place of its current moment. */
@NullMarked
package planwalk.visualizer.aside;

import org.jspecify.annotations.NullMarked;
