package planwalk.planner.rewrite.unnest;

import java.util.Optional;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(l, r)} becomes {@code Join(l, r)} when r reads nothing of l.
 *
 * <p>Every run of r would give the same rows. Not if r can fail: a join runs r even when no row of
 * l asks for it.
 */
public final class UncorrelatedToJoin implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Run the subquery only once", "Make it a plain join");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.DependentJoin join)
        || !Plans.correlation(join.left(), join.right()).isEmpty()
        || Effects.canFail(join.right())
        || DomainJoin.of(join).filter(it -> it.isReadBy(it.right())).isPresent()) {
      return Optional.empty();
    }
    Match match = join.match().withCondition(Exprs.and(join.guard(), join.condition()));
    return Rewrite.of(
        new Plan.Join(join.id(), join.span(), join.left(), join.right(), match),
        TITLE,
        join.span(),
        () ->
            "The subquery reads nothing from %s, so every run would give the same rows. An ordinary **%s** reads %s just **once**."
                .formatted(
                    PlanText.name(join.left()),
                    PlanText.of(join.kind()),
                    PlanText.name(join.right())));
  }
}
