package planwalk.planner.rewrite.subquery;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.logical.property.Ordered;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Limit(Project(subquery, input))} becomes {@code Project(subquery, Limit(input))}, when the
 * subquery can fail. A sort between the two is done before the limit, and again at the end.
 *
 * <p>A row that the limit cuts off is never shown, so its subquery must not raise an error. Not for
 * a subquery that the sort reads.
 */
public final class LimitBeforeSubquery implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Apply the limit before the subquery", "Limit first");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Limit limit)) {
      return Optional.empty();
    }
    Plan below = limit.input() instanceof Plan.Sort sort ? sort.input() : limit.input();
    if (!(below instanceof Plan.Project project)) {
      return Optional.empty();
    }
    Set<Column> sorted =
        limit.input() instanceof Plan.Sort sort ? Plans.columnsRead(sort) : Set.of();
    Map<Boolean, List<Item>> items =
        project.items().stream()
            .collect(Collectors.partitioningBy(it -> canWait(it) && !sorted.contains(it.column())));
    List<Item> late = requireNonNull(items.get(true));
    if (late.isEmpty()) {
      return Optional.empty();
    }
    return Rewrite.of(
        postpone(limit, project, requireNonNull(items.get(false)), late, context.ids()),
        TITLE,
        limit.span(),
        () ->
            "The subquery can fail, and only the rows that **pass the limit** need it, so the limit goes first.");
  }

  private static boolean canWait(Item item) {
    return Exprs.contains(item.value(), it -> it instanceof Expr.Subquery && Effects.canFail(it));
  }

  private static Plan postpone(
      Plan.Limit limit, Plan.Project project, List<Item> early, List<Item> late, Ids ids) {
    Set<Column> readLate = new LinkedHashSet<>();
    late.forEach(item -> readLate.addAll(Exprs.columns(item.value())));
    Plan.Project narrow = new Plan.Project(ids.node(), project.span(), project.input(), early);
    Plan first = Plans.alsoPassing(narrow, project.input(), readLate);
    Ordered kept =
        Ordered.of(
            Plans.withInput(
                limit,
                limit.input() instanceof Plan.Sort sort ? Plans.withInput(sort, first) : first));
    Plan whole =
        new Plan.Project(
            project.id(),
            project.span(),
            kept.plan(),
            Item.andPassing(late, kept.plan().columns()));
    // The subquery's join need not keep its rows in order.
    return kept.keys().isEmpty() || Keys.hasAtMostOneRow(limit)
        ? whole
        : new Plan.Sort(ids.node(), limit.input().span(), whole, kept.keys());
  }
}
