package planwalk.planner.distribute;

import java.util.HashSet;
import java.util.Set;
import planwalk.planner.choose.Shares;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;

/** How the workers share each node of a placed plan. */
final class WorkerShares implements Shares {
  private final Mover mover;

  /** The replicated nodes that every worker runs. */
  private final Set<Integer> copied = new HashSet<>();

  WorkerShares(Plan root, Mover mover) {
    this.mover = mover;
    noteCopies(root, false);
  }

  @Override
  public int among(Plan node) {
    Spread spread = mover.spreadOf(node);
    return spread.isSplit() && spread.pinnedKey().isEmpty() ? mover.workers() : 1;
  }

  @Override
  public int copies(Plan node) {
    return copied.contains(node.id()) ? mover.workers() : 1;
  }

  private void noteCopies(Plan node, boolean isOnEveryWorker) {
    if (isOnEveryWorker && mover.spreadOf(node) instanceof Spread.Replicated) {
      copied.add(node.id());
    }
    for (Plan input : node.inputs()) {
      noteCopies(
          input,
          switch (node) {
            case Plan.Exchange it -> it.move().from() == Move.From.EVERY_WORKER;
            case Plan.With _ -> mover.spreadOf(input).isSplit();
            default -> isOnEveryWorker;
          });
    }
  }
}
