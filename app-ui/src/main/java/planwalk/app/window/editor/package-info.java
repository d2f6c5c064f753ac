/** The SQL editor: highlighting, completion and errors in place. */
@NullMarked
package planwalk.app.window.editor;

import org.jspecify.annotations.NullMarked;
