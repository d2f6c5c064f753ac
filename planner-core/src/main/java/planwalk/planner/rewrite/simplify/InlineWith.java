package planwalk.planner.rewrite.simplify;

import java.util.Optional;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code With(definition, … Read …)} becomes {@code … definition …} when it is read only once.
 *
 * <p>There is nothing to share, and filters can then reach inside. Not for a volatile definition,
 * which a subquery would run again.
 */
public final class InlineWith implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Put the WITH query where it is used", "Inline WITH");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.With with) || Effects.isVolatile(with.definition())) {
      return Optional.empty();
    }
    long reads = Plans.countReads(with.body(), with.id());
    if (reads > 1) {
      return Optional.empty();
    }
    return Rewrite.of(
        Plans.replaceReads(
            with.body(),
            with.id(),
            scan -> Plans.inPlaceOf(scan, with.definition(), scan.sources())),
        TITLE,
        with.span(),
        () ->
            reads == 0
                ? "**Nothing** reads %s, so it need not be computed.".formatted(with.name())
                : "%s is read only **once**, so there is no need to store it."
                    .formatted(with.name()));
  }
}
