package planwalk.planner.rewrite.rule;

import java.util.Optional;
import planwalk.planner.logical.Plan;

/** Replaces one node with an equivalent plan. The driver walks the tree. */
public interface Rule {
  Optional<Rewrite> apply(Plan node, Context context);
}
