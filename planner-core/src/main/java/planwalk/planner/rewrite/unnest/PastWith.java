package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, With(w, body))} becomes {@code With(DependentJoin(D, w), DependentJoin(D,
 * body))}, and each read of w in the body keeps the rows that were computed for its own value.
 *
 * <p>The WITH query is then stored once, for all values together. One that does not need the domain
 * stays as it is.
 */
public final class PastWith implements Rule {
  private static final Rewrite.Title TITLE = DomainJoin.past("WITH");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.With with)) {
      return Optional.empty();
    }
    if (!join.isNeededBy(with.definition())) {
      return join.pushed(
          Plans.withInput(with, 1, join.over(with.body())),
          TITLE,
          with.span(),
          () ->
              "%s is the same for each %s, so it is computed **once**."
                  .formatted(with.name(), join.values()));
    }
    DomainJoin definition = join.copyFor(with.definition(), context);
    Plan body =
        Plans.replaceReads(
            with.body(),
            with.id(),
            scan -> {
              List<Column> values = DomainJoin.newColumns(join.domain().sources(), context.ids());
              Expr own = Exprs.notDistinct(join.columns(), values);
              return context.filter(
                  PerValue.read(scan, definition.columns(), values), Exprs.conjuncts(own));
            });
    return join.pushed(
        Plans.withInputs(with, List.of(definition.plan(), join.over(body))),
        TITLE,
        with.span(),
        () ->
            "%s is stored **once**, with rows for each %s, and each read picks those of its own."
                .formatted(with.name(), join.values()));
  }
}
