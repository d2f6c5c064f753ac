/** Teaching material: the example queries of each dataset. */
@NullMarked
package planwalk.lessons;

import org.jspecify.annotations.NullMarked;
