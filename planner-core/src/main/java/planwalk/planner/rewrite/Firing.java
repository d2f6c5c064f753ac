package planwalk.planner.rewrite;

import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/**
 * One use of a rule, and where in the plan it was.
 *
 * @param routine whether the rule is a clean-up
 */
record Firing(String rule, boolean routine, Rewrite rewrite, Context context) {}
