package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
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
    if (node instanceof Plan.DependentJoin join && join.isApply() && isAnswers(join.right())) {
      Plan pairs =
          new Plan.DependentJoin(
              join.id(), join.span(), join.left(), join.right(), Match.CROSS, Expr.TRUE);
      List<Column> shown = new ArrayList<>(Plans.correlation(join.left(), join.right()));
      shown.addAll(join.right().columns());
      return Optional.of(
          new Plan.Project(
              mover.ids.node(), join.span(), pairs, Item.andPassing(List.of(), shown)));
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

  /** The gather of an apply and the filter below it both give the answers to its questions. */
  private boolean isAnswers(Plan gather) {
    return gather.id() == nodeId || gather.inputs().getFirst().id() == nodeId;
  }

  private static boolean reads(Plan part, Plan.With with) {
    return Plans.nodes(part)
        .anyMatch(
            it ->
                Plans.readsShared(it, with.id())
                    || (it instanceof Plan.Domain domain && domain.owner() == with.id()));
  }
}
