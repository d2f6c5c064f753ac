package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/**
 * Cuts a placed plan down to one that gathers the rows of one node, just as the workers make them.
 */
record Cut(int nodeId, Mover mover) {
  Optional<Plan> firstRows(Plan root, long most) {
    return within(root)
        .map(rows -> new Plan.Limit(mover.ids.node(), rows.span(), rows, Exprs.bigint(most), null));
  }

  private Optional<Plan> within(Plan node) {
    if (node.id() == nodeId) {
      Plan source = node instanceof Plan.Exchange exchange ? exchange.input() : node;
      return Optional.of(mover.gather(new Placed(source, mover.spreadOf(source))).plan());
    }
    if (node instanceof Plan.DependentJoin join && join.isApply()) {
      Optional<Plan> asked =
          Plans.nodes(join.right())
              .filter(it -> it.id() == nodeId && !Plans.outerColumns(it).isEmpty())
              .findAny();
      if (asked.isPresent()) {
        return Optional.of(answers(join, asked.get()));
      }
    }
    return node.inputs().stream()
        .flatMap(input -> within(input).stream())
        .findFirst()
        .map(
            part ->
                node instanceof Plan.With with && reads(part, with)
                    ? Plans.withInput(with, 1, part)
                    : part);
  }

  /** What a node that reads bind variables gives for each left row, after that row's values. */
  private Plan answers(Plan.DependentJoin apply, Plan asked) {
    Plan.Exchange gather = (Plan.Exchange) apply.right();
    Plan source = asked instanceof Plan.Exchange ? gather.input() : asked;
    Move move =
        mover.spreadOf(source).isSplit()
            ? gather.move()
            : Move.of(Move.From.ONE_COPY, Move.To.GATHER);
    Plan right = new Plan.Exchange(gather.id(), gather.span(), source, move);
    Plan pairs =
        new Plan.DependentJoin(
            apply.id(), apply.span(), apply.left(), right, Match.CROSS, Expr.TRUE);
    List<Column> shown = new ArrayList<>(Plans.correlation(apply.left(), right));
    shown.addAll(right.columns());
    return new Plan.Project(mover.ids.node(), apply.span(), pairs, Item.passing(shown));
  }

  private static boolean reads(Plan part, Plan.With with) {
    return Plans.readsShared(part, with.id())
        || Plans.nodes(part, Plan.Domain.class).anyMatch(it -> it.owner() == with.id());
  }
}
