/** What the Tables tab says of each table and view. */
@NullMarked
package planwalk.app.window.tables;

import org.jspecify.annotations.NullMarked;
