/** The Export menu: what is on show, as files and on the clipboard. */
@NullMarked
package planwalk.app.window.export;

import org.jspecify.annotations.NullMarked;
