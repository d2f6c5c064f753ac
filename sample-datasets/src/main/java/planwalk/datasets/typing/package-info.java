/** Finds a column's type from the way that its values are written, and converts them. */
@NullMarked
package planwalk.datasets.typing;

import org.jspecify.annotations.NullMarked;
