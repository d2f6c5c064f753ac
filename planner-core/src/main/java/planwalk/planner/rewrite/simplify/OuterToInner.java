package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Nulls;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Filter(p, LeftJoin(l, r))} becomes {@code Filter(p, Join(l, r))}, and likewise under an
 * inner join's condition.
 *
 * <p>The rows that an outer join adds are NULL throughout one side. If p is never TRUE of such a
 * row, they are all removed anyway. Not for {@code r.x IS NULL}, which keeps them.
 */
public final class OuterToInner implements Rule {
  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    boolean filters =
        node instanceof Plan.Filter
            || (node instanceof Plan.Join join && join.kind() == JoinKind.INNER);
    if (!filters) {
      return Optional.empty();
    }
    List<Plan> inputs = node.inputs();
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i) instanceof Plan.Join join && isOuter(join.kind())) {
        for (Expr conjunct : Exprs.conjuncts(Plans.condition(node))) {
          JoinKind kind = narrowed(join, conjunct);
          if (kind != join.kind()) {
            List<Plan> changed = new ArrayList<>(inputs);
            changed.set(i, join.withMatch(Match.of(kind, join.condition())));
            return rewrite(Plans.withInputs(node, changed), join.kind(), kind, conjunct);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Rewrite> rewrite(Plan plan, JoinKind from, JoinKind to, Expr conjunct) {
    String becomes = to == JoinKind.INNER ? "an inner join" : "a " + PlanText.of(to);
    return Rewrite.of(
        plan,
        new Rewrite.Title("Turn the " + PlanText.of(from) + " into " + becomes, "Outer to inner"),
        conjunct.span(),
        () ->
            "**%s** is never TRUE of a row padded with NULLs, so the join need not make such rows."
                .formatted(ExprText.of(conjunct)));
  }

  private static boolean isOuter(JoinKind kind) {
    return kind == JoinKind.LEFT || kind == JoinKind.RIGHT || kind == JoinKind.FULL;
  }

  private static JoinKind narrowed(Plan.Join join, Expr conjunct) {
    boolean padsRight =
        join.kind() != JoinKind.RIGHT && !Nulls.rejects(conjunct, join.right().columns());
    boolean padsLeft =
        join.kind() != JoinKind.LEFT && !Nulls.rejects(conjunct, join.left().columns());
    if (padsRight) {
      return padsLeft ? JoinKind.FULL : JoinKind.LEFT;
    }
    return padsLeft ? JoinKind.RIGHT : JoinKind.INNER;
  }
}
