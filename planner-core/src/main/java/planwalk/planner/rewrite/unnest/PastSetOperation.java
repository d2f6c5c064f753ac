package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Union(l, r))} becomes {@code Union(DependentJoin(D, l), DependentJoin(D,
 * r))}, and likewise for INTERSECT and EXCEPT.
 *
 * <p>D's columns become part of the row that is compared, so different values never meet.
 */
public final class PastSetOperation implements Rule {
  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.SetOperation it)) {
      return Optional.empty();
    }
    DomainJoin both = join.copyFor(it, context);
    List<Plan> branches = both.right().inputs();
    DomainJoin left = new DomainJoin(join.id(), join.span(), both.domain(), branches.getFirst());
    DomainJoin right = both.copyFor(branches.getLast(), context);
    return join.pushed(
        new Plan.SetOperation(
            it.id(),
            it.span(),
            it.operator(),
            it.all(),
            left.plan(),
            right.plan(),
            PerValue.concat(it.columns(), join.columns()),
            PerValue.concat(it.leftColumns(), left.columns()),
            PerValue.concat(it.rightColumns(), right.columns())),
        DomainJoin.past("set operation"),
        it.span(),
        () ->
            "**Both branches** get the domain, and each %s becomes part of the row that %s compares."
                .formatted(join.values(), it.operator()));
  }
}
