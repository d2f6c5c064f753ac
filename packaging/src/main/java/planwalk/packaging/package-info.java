/** Checks and benchmarks of the whole product, in test scope. Nothing of this module ships. */
@NullMarked
package planwalk.packaging;

import org.jspecify.annotations.NullMarked;
