/** The program's entry point. */
@NullMarked
package planwalk.app;

import org.jspecify.annotations.NullMarked;
