/** Teaching material: example queries, and exercises on page I/O. */
@NullMarked
package planwalk.lessons;

import org.jspecify.annotations.NullMarked;
