/** Reads a Parquet file as a table. */
@NullMarked
package planwalk.datasets.parquet;

import org.jspecify.annotations.NullMarked;
