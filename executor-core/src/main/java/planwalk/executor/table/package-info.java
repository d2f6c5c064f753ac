/** Rows at rest: immutable tables and the catalog that names them. */
@NullMarked
package planwalk.executor.table;

import org.jspecify.annotations.NullMarked;
