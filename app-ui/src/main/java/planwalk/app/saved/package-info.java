/** A walk as a .planwalk file: what goes in, how it is written, and how it is opened again. */
@NullMarked
package planwalk.app.saved;

import org.jspecify.annotations.NullMarked;
