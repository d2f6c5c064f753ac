/** Filters on a hash join's keys, which go down to the scans that feed its probe. */
@NullMarked
package planwalk.executor.joinfilter;

import org.jspecify.annotations.NullMarked;
