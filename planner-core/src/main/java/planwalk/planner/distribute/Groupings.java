package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.aggregate.PartialStates;
import planwalk.executor.type.Field;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Effects;

/**
 * Places the operators that need equal rows on one worker: aggregates, windows and set operations.
 */
record Groupings(Mover mover) {
  /** Over fewer rows, a partial aggregate takes too little time to be worth leaving out. */
  private static final long MANY_ROWS = 100_000;

  private static final double NEARLY_ALL = 0.9;

  /**
   * Groups that are each on one worker are finished there. Otherwise there are two phases, except
   * under DISTINCT, where two workers could each count the same value.
   */
  Placed aggregate(Plan.Aggregate aggregate, Placed input) {
    List<Expr> keys = aggregate.keys().stream().map(Item::value).toList();
    if (isGroupedBy(keys, input)
        || aggregate.measures().stream().anyMatch(Measure::distinct)
        || gainsLittleFromTwoPhases(aggregate, keys)) {
      Placed grouped = together(input, keys);
      return mover.rebuilt(aggregate, grouped.spread().through(aggregate.keys()), grouped);
    }
    return inTwoPhases(aggregate, input);
  }

  /**
   * If a worker has about one row of each group, a partial aggregate hashes them all and sends most
   * on. Only a single column's count is trusted for this, and a hot key always earns both phases.
   */
  private boolean gainsLittleFromTwoPhases(Plan.Aggregate aggregate, List<Expr> keys) {
    long rows = mover.rows(aggregate.input());
    return mover.takesShortcuts
        && keys.size() == 1
        && rows >= MANY_ROWS
        && (double) mover.workers() * mover.rows(aggregate) >= NEARLY_ALL * rows
        && mover.estimator.shareOfRareValues(keys.getFirst()) >= NEARLY_ALL;
  }

  private Placed inTwoPhases(Plan.Aggregate whole, Placed input) {
    List<Column> states = new ArrayList<>();
    for (Measure measure : whole.measures()) {
      String name = measure.column().name();
      for (Field state : PartialStates.fields(measure.shape(), name)) {
        String label = state.name().equals(name) ? name : name + " " + state.name();
        states.add(mover.ids.column(label, "", state.type()));
      }
    }
    var partial =
        new Plan.AggregatePhase(
            mover.ids.node(),
            whole.span(),
            input.plan(),
            false,
            whole.keys(),
            whole.measures(),
            states);
    List<Column> keys = whole.keys().stream().map(Item::column).toList();
    Placed met =
        together(mover.localShareOf(whole, partial, new Spread.Scattered()), Expr.of(keys));
    var last =
        new Plan.AggregatePhase(
            whole.id(), whole.span(), met.plan(), true, whole.keys(), whole.measures(), states);
    return mover.inPlaceOf(whole, last, met.spread());
  }

  /** Drops the rows that several workers have alike. With no columns, all rows are alike. */
  Placed distinct(Placed input) {
    Plan source = input.plan();
    Placed met = together(input, Expr.of(source.columns()));
    int id = mover.ids.node();
    List<Item> keys = Item.passing(source.columns());
    Plan once =
        keys.isEmpty()
            ? new Plan.Limit(id, source.span(), met.plan(), Exprs.bigint(1), null)
            : new Plan.Aggregate(id, source.span(), met.plan(), keys, List.of());
    return mover.inPlaceOf(source, once, met.spread());
  }

  Placed window(Plan.Window window, Placed input) {
    Placed partitioned = together(input, window.partition());
    return mover.rebuilt(window, partitioned.spread(), partitioned);
  }

  Placed setOperation(Plan.SetOperation operation, Placed left, Placed right) {
    if (!left.isSplit() && !right.isSplit()) {
      boolean isCopied = left.isReplicated() && right.isReplicated();
      return mover.rebuilt(
          operation, isCopied ? new Spread.Replicated() : new Spread.Coordinator(), left, right);
    }
    Spread common = commonSpread(operation, left, right);
    if (operation.isUnionAll()) {
      return mover.rebuilt(operation, common, split(left), split(right));
    } else if (common instanceof Spread.Hashed) {
      return mover.rebuilt(operation, common, left, right);
    } else if (operation.columns().isEmpty()) {
      return mover.rebuilt(
          operation, new Spread.Coordinator(), mover.gather(left), mover.gather(right));
    }
    return mover.rebuilt(
        operation,
        Spread.on(Expr.of(operation.columns())),
        hashedOn(left, Expr.of(operation.leftColumns())),
        hashedOn(right, Expr.of(operation.rightColumns())));
  }

  private static Spread commonSpread(Plan.SetOperation operation, Placed left, Placed right) {
    Spread ofLeft = left.spread().through(operation.leftColumns(), operation.columns());
    return ofLeft.andAlso(right.spread().through(operation.rightColumns(), operation.columns()));
  }

  private Placed split(Placed input) {
    return input.isSplit() ? input : mover.scatter(input);
  }

  private Placed hashedOn(Placed input, List<Expr> key) {
    return input.spread().keyAmong(key).equals(Optional.of(key)) ? input : mover.hash(input, key);
  }

  /** Brings rows that agree on some values to one place. */
  private Placed together(Placed input, List<Expr> values) {
    if (isGroupedBy(values, input)) {
      return input;
    }
    List<Expr> steady = values.stream().filter(value -> !Effects.isVolatile(value)).toList();
    return steady.isEmpty() ? mover.gather(input) : mover.hash(input, steady);
  }

  private static boolean isGroupedBy(List<Expr> values, Placed input) {
    return !values.isEmpty() && input.spread().keyAmong(values).isPresent();
  }
}
