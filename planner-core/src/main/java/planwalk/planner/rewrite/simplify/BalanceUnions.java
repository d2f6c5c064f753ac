package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * A long chain {@code ((a ∪ b) ∪ c) ∪ d} of UNION ALL becomes {@code (a ∪ b) ∪ (c ∪ d)}.
 *
 * <p>The rows and their order are the same, but a row passes log n unions and not n.
 */
public final class BalanceUnions implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Regroup the long chain of unions", "Regroup unions");

  /** A shorter chain is easier to read as it was written. */
  private static final int LONGEST_CHAIN_KEPT = 16;

  private record Arm(Plan plan, List<Column> columns) {}

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    List<Plan.SetOperation> chain = new ArrayList<>();
    List<Arm> arms = new ArrayList<>();
    Arm rest = new Arm(node, node.columns());
    while (rest.plan instanceof Plan.SetOperation union
        && union.isUnionAll()
        && union.columns().equals(rest.columns)) {
      chain.add(union);
      arms.add(new Arm(union.right(), union.rightColumns()));
      rest = new Arm(union.left(), union.leftColumns());
    }
    if (chain.size() <= LONGEST_CHAIN_KEPT) {
      return Optional.empty();
    }
    arms.add(rest);
    return Rewrite.of(
        balanced(arms.reversed(), chain.iterator()).plan,
        TITLE,
        node.span(),
        () ->
            "UNION ALL gives the same rows however its %d arms are bracketed. In **halves**, no row has to pass through all the unions."
                .formatted(arms.size()));
  }

  /** The unions keep their ids and columns, and the topmost stays on top. */
  private static Arm balanced(List<Arm> arms, Iterator<Plan.SetOperation> unions) {
    if (arms.size() == 1) {
      return arms.getFirst();
    }
    Plan.SetOperation old = unions.next();
    Arm left = balanced(arms.subList(0, arms.size() / 2), unions);
    Arm right = balanced(arms.subList(arms.size() / 2, arms.size()), unions);
    Span span = left.plan.span().union(right.plan.span());
    Plan union =
        new Plan.SetOperation(
            old.id(),
            span,
            old.operator(),
            old.all(),
            left.plan,
            right.plan,
            old.columns(),
            left.columns,
            right.columns);
    return new Arm(union, old.columns());
  }
}
