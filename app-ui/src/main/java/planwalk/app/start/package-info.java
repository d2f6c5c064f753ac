/** Starting quickly: Java's ahead-of-time cache, and the rehearsal that fills it. */
@NullMarked
package planwalk.app.start;

import org.jspecify.annotations.NullMarked;
