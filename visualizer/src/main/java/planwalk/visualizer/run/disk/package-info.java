/** Draws what an operator has on disk: tables, spill files, sorted runs and indexes. */
@NullMarked
package planwalk.visualizer.run.disk;

import org.jspecify.annotations.NullMarked;
