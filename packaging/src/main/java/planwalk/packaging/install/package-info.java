/** Builds the installers. The launchers run it from its sources. */
@NullMarked
package planwalk.packaging.install;

import org.jspecify.annotations.NullMarked;
