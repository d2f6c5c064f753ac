package planwalk.planner.rewrite.simplify;

import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code SingleJoin(l, r)} becomes {@code LeftJoin(l, r)} when the condition fixes a key of r.
 *
 * <p>The two differ only in the error for a second match, and there can be none.
 */
public final class SingleToLeft implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Turn the single join into a left join", "Single to left join");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Join join
        && join.kind() == JoinKind.SINGLE
        && Keys.matchesAtMostOnce(join))) {
      return Optional.empty();
    }
    return Rewrite.of(
        join.withMatch(Match.of(JoinKind.LEFT, join.condition())),
        TITLE,
        join.span(),
        () ->
            "The right side has **at most one row**%s, so no row of %s can find a second match and there is nothing to check."
                .formatted(
                    Keys.hasAtMostOneRow(join.right()) ? "" : " for each key",
                    PlanText.name(join.left())));
  }
}
