/** The bundled datasets, and the loader that reads them and users' files alike. */
@NullMarked
package planwalk.datasets;

import org.jspecify.annotations.NullMarked;
