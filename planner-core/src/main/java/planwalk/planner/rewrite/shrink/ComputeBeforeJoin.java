package planwalk.planner.rewrite.shrink;

import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.type.Type;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Nulls;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Project(f(a), LeftJoin(l, Aggregate(a, r)))} becomes {@code LeftJoin(l, Project(f(a),
 * Aggregate(a, r)))}, which is the shape of an unnested {@code (SELECT 1.5 * avg(x) …)}.
 *
 * <p>The value is then worked out once for each group. A padded row now gets NULL, so f must give
 * NULL for NULL.
 */
public final class ComputeBeforeJoin implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Compute once for each group", "Compute first");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Project project
        && project.input() instanceof Plan.Join join
        && join.kind() == JoinKind.LEFT
        && join.right() instanceof Plan.Aggregate groups)) {
      return Optional.empty();
    }
    List<Item> moved =
        project.items().stream().filter(it -> canMove(it.value(), groups.columns())).toList();
    if (moved.isEmpty()) {
      return Optional.empty();
    }
    Estimator estimator = new Estimator(context.around(project));
    return Shrinkage.of(estimator.of(join).rows(), estimator.of(groups).rows())
        .flatMap(it -> rewrite(project, join, moved, it, context));
  }

  /** Only exact quotients cost enough to matter, and they have no size to overflow. */
  private static boolean canMove(Expr value, List<Column> ofGroups) {
    return value instanceof Expr.Call
        && value.type().equals(Type.NUMERIC)
        && ofGroups.containsAll(Exprs.columns(value))
        && Nulls.isNull(value, ofGroups)
        && Effects.isSafe(value);
  }

  private static Optional<Rewrite> rewrite(
      Plan.Project project, Plan.Join join, List<Item> moved, Shrinkage saving, Context context) {
    Expr first = moved.getFirst().value();
    Plan computed =
        new Plan.Project(
            context.ids().node(),
            first.span(),
            join.right(),
            Item.andPassing(moved, join.right().columns()));
    List<Item> items =
        project.items().stream()
            .map(it -> moved.contains(it) ? Item.passing(it.column()) : it)
            .toList();
    return Rewrite.of(
        new Plan.Project(project.id(), project.span(), Plans.withInput(join, 1, computed), items),
        TITLE,
        first.span(),
        () ->
            "%s is the same for all the rows that match one group, so it is worked out before the join, for %s."
                .formatted(ExprText.of(first), saving.inWords()));
  }
}
