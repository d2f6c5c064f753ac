/** A physical plan as JSON, with the features that a reader needs to run it. */
@NullMarked
package planwalk.executor.codec;

import org.jspecify.annotations.NullMarked;
