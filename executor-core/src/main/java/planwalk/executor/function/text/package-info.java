/** Functions on text, which count in code points. */
@NullMarked
package planwalk.executor.function.text;

import org.jspecify.annotations.NullMarked;
