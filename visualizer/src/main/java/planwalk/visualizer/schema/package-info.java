/** Draws a database's tables and the links between them. */
@NullMarked
package planwalk.visualizer.schema;

import org.jspecify.annotations.NullMarked;
