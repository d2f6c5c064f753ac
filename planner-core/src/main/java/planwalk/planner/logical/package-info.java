/**
 * The logical plan: immutable operators and expressions, in which a column has an id and never a
 * position.
 */
@NullMarked
package planwalk.planner.logical;

import org.jspecify.annotations.NullMarked;
