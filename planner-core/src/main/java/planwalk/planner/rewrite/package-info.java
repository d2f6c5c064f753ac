/** The Rewrite stage: the order of the rules, and the driver that records each step. */
@NullMarked
package planwalk.planner.rewrite;

import org.jspecify.annotations.NullMarked;
