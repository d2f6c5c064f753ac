package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, r)} becomes {@code Join(D, DependentJoin(D₀, r))} when r can fail but
 * does not read D. The domain D₀ has no columns: one row if D has any, and otherwise none.
 *
 * <p>Pushing D itself into r would repeat the same work for each value. Only for operators that no
 * filter on D could pass anyway.
 */
public final class OnceIfAsked implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Run the uncorrelated part once, if at all", "Once if asked");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> split(join, context.ids()));
  }

  private static Optional<Rewrite> split(DomainJoin join, Ids ids) {
    Plan part = join.right();
    boolean stopsFilters =
        switch (part) {
          case Plan.Aggregate it -> it.keys().isEmpty();
          case Plan.Window it -> it.partition().isEmpty();
          case Plan.Limit _, Plan.Recursive _, Plan.Series _ -> true;
          default -> false;
        };
    if (!stopsFilters || join.columns().isEmpty() || join.isReadBy(part)) {
      return Optional.empty();
    }
    Plan.Domain domain = join.domain();
    Plan.Domain anyRow =
        new Plan.Domain(
            ids.node(), join.span(), domain.owner(), List.of(), List.of(), domain.guard());
    Plan once = new DomainJoin(join.id(), join.span(), anyRow, part).plan();
    return Rewrite.of(
        new Plan.Join(ids.node(), join.span(), domain, once, Match.CROSS),
        TITLE,
        part.span(),
        () ->
            "This part is the same for each %s, so it runs **once**. It might fail or never end, so it waits for some row to ask."
                .formatted(join.values()));
  }
}
