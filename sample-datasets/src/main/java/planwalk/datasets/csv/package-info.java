/** From the bytes of a CSV file to a table with typed columns, and from rows back to CSV. */
@NullMarked
package planwalk.datasets.csv;

import org.jspecify.annotations.NullMarked;
