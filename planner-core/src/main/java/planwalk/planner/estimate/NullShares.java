package planwalk.planner.estimate;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalDouble;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Nulls;

/** Follows a column's NULLs up a plan: filters and joins drop them, and outer joins add more. */
final class NullShares {
  /** The shares of an outer join's rows in which its left side, and its right, is all NULL. */
  record Padding(double left, double right) {}

  private static final Padding NO_PADDING = new Padding(0, 0);

  private final ColumnFacts facts;
  private final IdentityHashMap<Plan, Padding> paddings = new IdentityHashMap<>();

  /** The share of its left rows that each anti join keeps. */
  private final IdentityHashMap<Plan, Double> survivors = new IdentityHashMap<>();

  NullShares(ColumnFacts facts) {
    this.facts = facts;
  }

  void define(Plan.AnyJoin outerJoin, Padding padding) {
    paddings.put(outerJoin, padding);
  }

  void defineSurvivors(Plan.AnyJoin antiJoin, double share) {
    survivors.put(antiJoin, share);
  }

  /** The share of NULLs in a column of one of these plans. Other expressions are taken as none. */
  double of(Expr expr, List<Plan> plans) {
    if (!(expr instanceof Expr.ColumnRef ref)) {
      return 0;
    }
    double atSource = facts.nullShare(ref.column());
    return atSource == 0 && paddings.isEmpty() ? 0 : among(ref.column(), plans).orElse(atSource);
  }

  private OptionalDouble among(Column column, List<Plan> plans) {
    for (Plan plan : plans) {
      OptionalDouble share = in(column, plan);
      if (share.isPresent()) {
        return share;
      }
    }
    return OptionalDouble.empty();
  }

  /** Empty if the column is not made in this plan. */
  private OptionalDouble in(Column column, Plan plan) {
    return switch (plan) {
      case Plan.Filter it -> passing(it.predicate(), column, in(column, it.input()));
      case Plan.Project it -> amongItems(column, it.items(), it.input());
      case Plan.Aggregate it -> amongItems(column, it.keys(), it.input());
      case Plan.AnyJoin it -> {
        OptionalDouble left = joined(column, it, Side.LEFT);
        yield left.isPresent() ? left : joined(column, it, Side.RIGHT);
      }
      default ->
          plan.inputs().isEmpty() && plan.columns().contains(column)
              ? OptionalDouble.of(facts.nullShare(column))
              : among(column, plan.inputs());
    };
  }

  private OptionalDouble amongItems(Column column, List<Item> items, Plan input) {
    return items.stream()
        .filter(item -> item.column().equals(column))
        .mapToDouble(item -> of(item.value(), List.of(input)))
        .findFirst();
  }

  private OptionalDouble joined(Column column, Plan.AnyJoin join, Side side) {
    OptionalDouble below = in(column, join.input(side));
    if (below.isEmpty()) {
      return below;
    }
    // A row with a NULL key finds no match, so it is among the few that an anti join keeps.
    double kept = survivors.getOrDefault(join, 0.0);
    if (kept > 0 && Nulls.rejects(join.condition(), List.of(column))) {
      return OptionalDouble.of(Math.min(1, below.orElseThrow() / kept));
    }
    OptionalDouble real =
        join.kind().keepsUnmatched(side) ? below : passing(join.condition(), column, below);
    Padding padding = paddings.getOrDefault(join, NO_PADDING);
    double padded = side == Side.LEFT ? padding.left : padding.right;
    return OptionalDouble.of(padded + (1 - padded) * real.orElseThrow());
  }

  private static OptionalDouble passing(Expr condition, Column column, OptionalDouble below) {
    return below.orElse(0) > 0 && Nulls.rejects(condition, List.of(column))
        ? OptionalDouble.of(0)
        : below;
  }
}
