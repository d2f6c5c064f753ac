/** Finding one's way round a large plan: folding and searching its tree. */
@NullMarked
package planwalk.app.window.explore;

import org.jspecify.annotations.NullMarked;
