/**
 * What can be proved of a plan without running it: keys, NULLs, equalities, order, and whether it
 * can fail.
 */
@NullMarked
package planwalk.planner.logical.property;

import org.jspecify.annotations.NullMarked;
