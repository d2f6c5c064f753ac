package planwalk.planner.rewrite.simplify;

import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Nulls;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Filter(mark, MarkJoin(l, r))} becomes {@code SemiJoin(l, r)}, and with {@code NOT mark} an
 * anti join.
 *
 * <p>A filter treats FALSE and NULL alike, so only a match matters. But NOT tells them apart, so
 * NOT IN stays a mark join unless neither side can be NULL.
 */
public final class MarkToSemi implements Rule {
  private static final Rewrite.Title SEMI =
      new Rewrite.Title("Turn the mark join into a semi join", "Mark to semi join");
  private static final Rewrite.Title ANTI =
      new Rewrite.Title("Turn the mark join into an anti join", "Mark to anti join");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return MarkFilter.of(node, context).flatMap(MarkToSemi::merge);
  }

  private static Optional<Rewrite> merge(MarkFilter filter) {
    Plan.Join join = filter.join();
    boolean semi = !filter.negated();
    if (!semi && !Nulls.isTwoValued(join)) {
      return Optional.empty();
    }
    return Rewrite.of(
        filter.asOneJoin(),
        semi ? SEMI : ANTI,
        join.span(),
        () -> (semi ? whySemi(join) : whyAnti(join)).formatted(PlanText.name(join.left())));
  }

  private static String whySemi(Plan.Join join) {
    return "The filter keeps only a TRUE mark%s. A **semi join** keeps each row of %%s that has a match."
        .formatted(join.match().test() == null ? "" : ", so FALSE and NULL need not be told apart");
  }

  private static String whyAnti(Plan.Join join) {
    String reason =
        join.kind() == JoinKind.EXISTENCE
            ? "An existence join's mark is never NULL"
            : join.match().test() == null
                ? "The mark of EXISTS is never NULL"
                : "Neither side of the test can be NULL";
    return reason + ", so NOT means no match. An **anti join** keeps each row of %s that has none.";
  }
}
