package planwalk.planner.rewrite.unnest;

import java.util.Optional;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Node(r))} becomes {@code Node(DependentJoin(D, r))}, for a filter, a
 * project or a sort.
 *
 * <p>None of them lets one row change another. Each row now carries the value that it was computed
 * for, so the node finds D's columns in its input.
 */
public final class PastRowOperator implements Rule {
  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(PastRowOperator::push);
  }

  private static Optional<Rewrite> push(DomainJoin join) {
    return switch (join.right()) {
      case Plan.Filter it ->
          join.pushed(
              Plans.withInput(it, join.over(it.input())),
              DomainJoin.past("filter"),
              it.span(),
              () ->
                  "Each row now carries its %s, so **%s** can be tested after the join."
                      .formatted(join.values(), ExprText.of(it.predicate())));
      case Plan.Project it ->
          join.pushed(
              PerValue.project(it, join.over(it.input()), join.columns()),
              DomainJoin.past("project"),
              it.span(),
              () ->
                  "A project works row by row, so it can come after the join. It **passes on** each %s for the join back."
                      .formatted(join.values()));
      case Plan.Sort it ->
          join.pushed(
              Plans.withInput(it, join.over(it.input())),
              DomainJoin.past("sort"),
              it.span(),
              () ->
                  "**One sort** of all rows leaves those of each %s in order."
                      .formatted(join.values()));
      default -> Optional.empty();
    };
  }
}
