package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code (a AND b) OR (a AND c)} becomes {@code a AND (b OR c)}.
 *
 * <p>The two agree in three-valued logic too. On its own, a can be pushed down, or be the key of a
 * hash join.
 */
public final class CommonConjuncts implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Take the common test out of the OR", "Factor the OR");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Filter || node instanceof Plan.Join)) {
      return Optional.empty();
    }
    Expr condition = Plans.condition(node);
    List<Expr> conjuncts = new ArrayList<>(Exprs.conjuncts(condition));
    for (int i = 0; i < conjuncts.size(); i++) {
      Expr either = conjuncts.get(i);
      List<Expr> branches = Exprs.disjuncts(either);
      List<Expr> common = branches.size() > 1 ? commonTo(branches) : List.of();
      if (!common.isEmpty()) {
        conjuncts.set(i, Exprs.and(Exprs.and(common), without(common, branches)));
        return Rewrite.of(
            Plans.mapExpressions(node, it -> it.equals(condition) ? Exprs.and(conjuncts) : it),
            TITLE,
            either.span(),
            () ->
                "Every branch of the OR needs **%s**, so it can be tested once, on its own."
                    .formatted(ExprText.of(Exprs.and(common))));
      }
    }
    return Optional.empty();
  }

  private static List<Expr> commonTo(List<Expr> branches) {
    return Exprs.conjuncts(branches.getFirst()).stream()
        .filter(Effects::isSafe)
        .filter(it -> branches.stream().allMatch(branch -> isAmong(it, Exprs.conjuncts(branch))))
        .toList();
  }

  private static Expr without(List<Expr> common, List<Expr> branches) {
    List<Expr> rests = new ArrayList<>();
    for (Expr branch : branches) {
      rests.add(
          Exprs.and(Exprs.conjuncts(branch).stream().filter(it -> !isAmong(it, common)).toList()));
    }
    return rests.stream().anyMatch(Exprs::isTrue) ? Expr.TRUE : Exprs.or(rests);
  }

  private static boolean isAmong(Expr expr, List<Expr> others) {
    return others.stream().map(Exprs::withoutSpans).anyMatch(Exprs.withoutSpans(expr)::equals);
  }
}
