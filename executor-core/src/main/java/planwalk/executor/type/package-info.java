/** SQL types, and single values of them. */
@NullMarked
package planwalk.executor.type;

import org.jspecify.annotations.NullMarked;
