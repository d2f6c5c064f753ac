/** The one kind of error that users see: a fact, its SQLSTATE and its place in the text. */
@NullMarked
package planwalk.executor.error;

import org.jspecify.annotations.NullMarked;
