package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Recursive(seed, step))} becomes {@code Recursive(DependentJoin(D, seed),
 * step)}, where the step reads D's values from the rows of the round before and hands them on.
 *
 * <p>All the recursions then run side by side. Each ends as it would alone, provided that every row
 * of the step comes from a row of the round before.
 */
public final class PastRecursion implements Rule {
  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.Recursive it)) {
      return Optional.empty();
    }
    DomainJoin copy = join.copyFor(it.seed(), context);
    DomainJoin seed = new DomainJoin(join.id(), join.span(), copy.domain(), copy.right());
    List<Column> carried = DomainJoin.newColumns(join.domain().sources(), context.ids());
    Plan reading = Renames.in(it.step(), Renames.pair(join.columns(), carried));
    Optional<Plan> step =
        carried.isEmpty()
            ? Optional.of(reading)
            : new Carrier(it.id(), join.columns(), carried).through(reading);
    if (step.isEmpty()) {
      return Optional.empty();
    }
    return join.pushed(
        new Plan.Recursive(
            it.id(),
            it.span(),
            it.name(),
            it.all(),
            seed.plan(),
            step.get(),
            PerValue.concat(it.columns(), join.columns()),
            PerValue.concat(it.seedColumns(), seed.columns()),
            PerValue.concat(it.stepColumns(), carried)),
        DomainJoin.past("recursion"),
        it.span(),
        () ->
            "%s now starts from every %s at once, and each row **carries** its value from round to round."
                .formatted(it.name(), join.values()));
  }

  /** Hands the values on from the read of the round before to the top of the step. */
  private record Carrier(int recursion, List<Column> sources, List<Column> values) {
    Optional<Plan> through(Plan plan) {
      return switch (plan) {
        case Plan.SharedScan it when it.owner() == recursion ->
            Optional.of(PerValue.read(it, sources, values));
        case Plan.Filter _, Plan.Sort _ -> throughInput(plan, 0);
        case Plan.Project it ->
            through(it.input()).map(input -> PerValue.project(it, input, values));
        case Plan.Window it -> through(it.input()).map(input -> PerValue.window(it, input, values));
        case Plan.Aggregate it when !it.keys().isEmpty() ->
            through(it.input()).map(input -> PerValue.aggregate(it, input, values));
        case Plan.With it when !needsValues(it.definition()) -> throughInput(it, 1);
        case Plan.AnyJoin it -> throughLeft(it).or(() -> throughRight(it));
        default -> Optional.empty();
      };
    }

    private Optional<Plan> throughInput(Plan plan, int input) {
      return through(plan.inputs().get(input))
          .map(changed -> Plans.withInput(plan, input, changed));
    }

    private Optional<Plan> throughLeft(Plan.AnyJoin join) {
      if (join.kind().keepsUnmatched(Side.RIGHT)) {
        return Optional.empty();
      }
      return join instanceof Plan.Join && needsValues(join.right())
          ? forEachRow(join, join.left(), join.right(), join.match())
          : throughInput(join, 0);
    }

    private Optional<Plan> throughRight(Plan.AnyJoin join) {
      if (join.kind() != JoinKind.INNER && join.kind() != JoinKind.RIGHT) {
        return Optional.empty();
      }
      if (!needsValues(join.left())) {
        return throughInput(join, 1);
      }
      JoinKind mirrored = join.kind() == JoinKind.RIGHT ? JoinKind.LEFT : JoinKind.INNER;
      return join instanceof Plan.Join
          ? forEachRow(join, join.right(), join.left(), Match.of(mirrored, join.condition()))
          : Optional.empty();
    }

    /** The other side reads the values, so it now depends on the side that carries them. */
    private Optional<Plan> forEachRow(Plan.AnyJoin join, Plan carrying, Plan other, Match match) {
      return through(carrying)
          .map(
              left ->
                  new Plan.DependentJoin(join.id(), join.span(), left, other, match, Expr.TRUE));
    }

    private boolean needsValues(Plan plan) {
      return Plans.reads(plan, values);
    }
  }
}
