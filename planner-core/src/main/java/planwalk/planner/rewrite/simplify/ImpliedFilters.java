package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.CleanUp;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/**
 * {@code Join((l.a AND r.b) OR (l.c AND r.d), l, r)} gains {@code Filter(l.a OR l.c)} on l, and the
 * like on r.
 *
 * <p>The OR reads both sides and cannot be pushed down, but a row that passes its own side's part
 * of no branch can never match.
 */
public final class ImpliedFilters implements CleanUp {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Filter each side by its part of the OR", "Add implied filters");

  @Override
  public Optional<Rewrite> cleanUp(Plan root, Context context) {
    List<Expr> added = new ArrayList<>();
    Plan result =
        Plans.transform(
            root,
            node ->
                node instanceof Plan.Join join && join.kind() == JoinKind.INNER
                    ? Plans.mapInputs(join, side -> filter(side, join.condition(), added, context))
                    : node);
    if (added.isEmpty()) {
      return Optional.empty();
    }
    return Rewrite.of(
        result,
        TITLE,
        added.getFirst().span(),
        () ->
            "Whichever branch of the OR holds, so does **%s**, which can be tested before the join."
                .formatted(ExprText.of(added.getFirst())));
  }

  private static Plan filter(Plan side, Expr condition, List<Expr> added, Context context) {
    List<Expr> implied = new ArrayList<>();
    for (Expr conjunct : Exprs.conjuncts(condition)) {
      List<Expr> branches = Exprs.disjuncts(conjunct);
      if (branches.size() > 1) {
        Set<Column> columns = Set.copyOf(side.columns());
        List<Expr> parts = branches.stream().map(branch -> partOn(columns, branch)).toList();
        if (parts.stream().noneMatch(Exprs::isTrue)) {
          implied.add(Exprs.or(parts));
        }
      }
    }
    added.addAll(implied);
    return context.filter(side, implied);
  }

  private static Expr partOn(Set<Column> columns, Expr branch) {
    return Exprs.and(
        Exprs.conjuncts(branch).stream()
            .filter(it -> Effects.isSafe(it) && columns.containsAll(Exprs.columns(it)))
            .toList());
  }
}
