/** Loops that apply one function to whole vectors, with types and NULLs settled once a page. */
@NullMarked
package planwalk.executor.expression.kernel;

import org.jspecify.annotations.NullMarked;
