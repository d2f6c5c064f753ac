/** What every picture of a run is made of: a sheet to draw on, rows, pages and tables. */
@NullMarked
package planwalk.visualizer.run.parts;

import org.jspecify.annotations.NullMarked;
