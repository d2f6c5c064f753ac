package planwalk.planner.order;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.JoinGraph.Operator;

/**
 * Makes the part that won into a plan. Its joins and filters take over the ids of those that were
 * written, so that they are seen to move.
 */
final class Finisher {
  private final JoinGraph graph;
  private final Estimator estimator;
  private final Pricer pricer;
  private final Ids ids;
  private final List<Plan> unused = new ArrayList<>();

  Finisher(JoinGraph graph, Estimator estimator, Pricer pricer, Ids ids) {
    this.graph = graph;
    this.estimator = estimator;
    this.pricer = pricer;
    this.ids = ids;
    graph.operators.stream().filter(it -> !it.isWhole()).map(Operator::node).forEach(unused::add);
  }

  Plan finish(Part whole) {
    return finish(whole, Exprs.and(graph.last));
  }

  private Plan finish(Part part, Expr last) {
    if (part.inputs.isEmpty()) {
      return part.plan;
    }
    Plan left = finish(part.inputs.getFirst(), Expr.TRUE);
    Plan right = finish(part.inputs.getLast(), Expr.TRUE);
    Plan.Join tried = part.join();
    boolean isInner = tried.kind() == JoinKind.INNER;
    Expr condition = isInner ? Exprs.and(tried.condition(), last) : tried.condition();
    Plan old = isInner ? takeLike(Plan.Join.class, condition).orElseThrow() : tried;
    Plan.Join join =
        new Plan.Join(old.id(), old.span(), left, right, tried.match().withCondition(condition));
    if (part.isForOrder) {
      join = pricer.merging(join).orElse(join);
    }
    Expr filter = part.plan instanceof Plan.Filter it ? it.predicate() : Expr.TRUE;
    Plan plan = isInner ? join : filter(join, Exprs.and(filter, last));
    if (Exprs.isTrue(last)) {
      estimator.share(plan, part.plan);
    }
    return plan;
  }

  private Plan filter(Plan input, Expr predicate) {
    return Exprs.isTrue(predicate)
        ? input
        : takeLike(Plan.Filter.class, predicate)
            .map(old -> new Plan.Filter(old.id(), old.span(), input, predicate))
            .orElseGet(() -> new Plan.Filter(ids.node(), predicate.span(), input, predicate));
  }

  /** The written node that tested the same thing, or else any of that type. */
  private Optional<Plan> takeLike(Class<? extends Plan> type, Expr condition) {
    List<Expr> tests = Exprs.conjuncts(condition);
    List<Plan> ofType = unused.stream().filter(type::isInstance).toList();
    Optional<Plan> taken =
        ofType.reversed().stream()
            .filter(
                node -> Exprs.conjuncts(Plans.condition(node)).stream().anyMatch(tests::contains))
            .findFirst()
            .or(() -> ofType.stream().findFirst());
    taken.ifPresent(node -> unused.removeIf(it -> it.id() == node.id()));
    return taken;
  }
}
