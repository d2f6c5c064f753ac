/** Rows on disk: spill files, and splitting rows into partitions in them. */
@NullMarked
package planwalk.executor.spill;

import org.jspecify.annotations.NullMarked;
