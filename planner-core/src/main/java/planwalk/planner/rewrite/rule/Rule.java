package planwalk.planner.rewrite.rule;

import java.util.Optional;
import planwalk.planner.logical.Plan;

/** Replaces one node with an equivalent plan. The driver walks the tree. */
public interface Rule {
  Optional<Rewrite> apply(Plan node, Context context);

  /** A routine clean-up, which treats the whole plan in one step. */
  interface CleanUp extends Rule {
    Optional<Rewrite> cleanUp(Plan root, Context context);

    @Override
    default Optional<Rewrite> apply(Plan node, Context context) {
      return node.id() == context.root().id() ? cleanUp(node, context) : Optional.empty();
    }
  }
}
