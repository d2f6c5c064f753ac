package planwalk.planner.distribute;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.planner.choose.Shares;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;

/** How the workers share each node of a placed plan. */
final class WorkerShares implements Shares {
  private final Mover mover;

  /** The replicated nodes that every worker runs. */
  private final Set<Integer> copied = new HashSet<>();

  /** The nodes that would give rows on every shard, but run on only one. */
  private final Set<Integer> narrowed = new HashSet<>();

  WorkerShares(Plan root, Mover mover) {
    this.mover = mover;
    noteCopies(root, false);
    noteNarrowed(root, List.of());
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

  @Override
  public int oneShardOf(Plan node) {
    return narrowed.contains(node.id()) ? mover.workers() : 1;
  }

  /** The owner is the key whose shard alone runs this node, or empty. */
  private void noteNarrowed(Plan node, List<Expr> owner) {
    // A bind variable leaves no mark on a spread, so above a scan the rows may be one key's
    // already.
    boolean isConstant = owner.stream().map(Spread::plain).allMatch(Expr.Literal.class::isInstance);
    if (!owner.isEmpty() && (isConstant || node instanceof Plan.Scan) && among(node) > 1) {
      narrowed.add(node.id());
    }
    for (Plan input : node.inputs()) {
      noteNarrowed(input, node instanceof Plan.Exchange it ? it.move().owner() : owner);
    }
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
