/** Finds the joins that hints are about, in whatever shape rewriting has left the plan. */
@NullMarked
package planwalk.planner.pin;

import org.jspecify.annotations.NullMarked;
