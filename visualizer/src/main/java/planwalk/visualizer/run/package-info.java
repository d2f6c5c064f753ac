/** The Run stage: a recorded run, told one moment at a time. */
@NullMarked
package planwalk.visualizer.run;

import org.jspecify.annotations.NullMarked;
