/** Scalar expressions, and their evaluation a page at a time. */
@NullMarked
package planwalk.executor.expression;

import org.jspecify.annotations.NullMarked;
