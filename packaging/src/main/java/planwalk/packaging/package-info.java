/** Checks and benchmarks of the whole product. They are in test scope, so that none ships. */
@NullMarked
package planwalk.packaging;

import org.jspecify.annotations.NullMarked;
