package planwalk.planner.rewrite.simplify;

import java.util.Optional;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.PlanCopy;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code With(definition, … Read … Read …)} gives each read a copy of a definition that can fail,
 * when only subqueries read it.
 *
 * <p>An unnested subquery reads a shared part whether or not any row asks for it. Its own copy can
 * wait behind its domain.
 */
public final class CopyWith implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Give each subquery its own copy of the WITH query", "Copy WITH");

  /** Copies of copies would double the plan at each level. */
  private static final int MOST_NODES_COPIED = 2000;

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.With with)
        || !Effects.canFail(with.definition())
        || Effects.isVolatile(with.definition())
        || isSurelyRead(with.id(), with.body())) {
      return Optional.empty();
    }
    long reads = Plans.countReads(with.body(), with.id());
    if (reads < 2 || reads * Plans.nodes(with.definition()).count() > MOST_NODES_COPIED) {
      return Optional.empty();
    }
    return Rewrite.of(
        Plans.replaceReads(
            with.body(),
            with.id(),
            scan -> {
              PlanCopy copy = new PlanCopy(with.definition(), context.ids());
              return Plans.inPlaceOf(scan, copy.plan(), copy.of(scan.sources()));
            }),
        TITLE,
        with.span(),
        () ->
            "%s can fail, and only subqueries read it. Each gets a **copy**, to compute only if some row asks for it."
                .formatted(with.name()));
  }

  private static boolean isSurelyRead(int owner, Plan plan) {
    return switch (plan) {
      case Plan.SharedScan it -> it.owner() == owner;
      case Plan.DependentJoin it -> isSurelyRead(owner, it.left());
      case Plan.With it ->
          isSurelyRead(owner, it.body())
              || (isSurelyRead(owner, it.definition()) && isSurelyRead(it.id(), it.body()));
      default -> plan.inputs().stream().anyMatch(input -> isSurelyRead(owner, input));
    };
  }
}
