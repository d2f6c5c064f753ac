package planwalk.planner.estimate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Words;

/** Estimates the nodes of one plan, and of any rearrangement of its parts. */
public final class Estimator {
  private static final int GUESSED_SERIES_ROWS = 1000;
  private static final int GUESSED_ROUNDS = 10;

  private final ColumnFacts facts = new ColumnFacts();
  private final IdentityHashMap<Plan, Estimate> estimates = new IdentityHashMap<>();

  /** By a node's id, its first input: what a shared scan or a domain below it reads. */
  private final Map<Integer, Plan> shared = new HashMap<>();

  /** By its owner's id, the rows of a domain. */
  private final Map<Integer, Double> domains = new HashMap<>();

  /** Learns where each column of this plan comes from. */
  public Estimator(Plan plan) {
    of(plan);
  }

  public Estimate of(Plan plan) {
    Estimate known = estimates.get(plan);
    if (known == null) {
      if (plan instanceof Plan.Recursive it) {
        of(it.seed());
        facts.defineCopies(it.columns(), it.seedColumns()); // the step reads them
      }
      if (plan.inputs().size() == 2) {
        shared.put(plan.id(), plan.inputs().getFirst());
      }
      plan.inputs().forEach(this::of); // in order, since the second may read the first
      known = estimate(plan);
      estimates.put(plan, known);
      define(plan, known.rows());
    }
    return known;
  }

  private Estimate estimate(Plan plan) {
    return switch (plan) {
      case Plan.Scan it -> new Estimate(it.table().rowCount(), () -> "counted");
      case Plan.Values it -> new Estimate(it.rows().size(), () -> "counted");
      case Plan.Series it -> series(it);
      case Plan.SharedScan it -> unchanged(of(sharedBy(it.owner())));
      case Plan.Domain it -> groups(sharedBy(it.owner()), it.sources());
      case Plan.Filter it -> new Selectivity(facts).filter(it, of(it.input()));
      case Plan.Project _, Plan.Sort _, Plan.With _ -> unchanged(of(plan.inputs().getLast()));
      case Plan.Aggregate it -> aggregate(it);
      case Plan.Window it -> unchanged(of(it.input()));
      case Plan.Recursive it -> recursive(it);
      case Plan.Limit it -> limit(it);
      case Plan.AnyJoin it -> join(it);
      case Plan.SetOperation it -> setOperation(it);
    };
  }

  private void define(Plan plan, double rows) {
    switch (plan) {
      case Plan.Scan it -> facts.defineScanned(it);
      case Plan.SharedScan it -> facts.defineCopies(it.columns(), it.sources());
      case Plan.Domain it -> {
        facts.defineCopies(it.columns(), it.sources());
        domains.put(it.owner(), rows);
      }
      case Plan.Project it -> facts.defineItems(it, it.items(), rows);
      case Plan.Aggregate it -> {
        facts.defineItems(it, it.keys(), rows);
        facts.defineRest(it, rows);
      }
      case Plan.Values _, Plan.Series _, Plan.SetOperation _, Plan.Window _, Plan.Recursive _ ->
          facts.defineRest(plan, rows);
      case Plan.Filter _, Plan.Sort _, Plan.Limit _, Plan.AnyJoin _, Plan.With _ -> {}
    }
  }

  private static Estimate unchanged(Estimate input) {
    return new Estimate(input.rows(), () -> "all " + input.number());
  }

  private static Estimate series(Plan.Series series) {
    Long start = constant(series.start());
    Long stop = constant(series.stop());
    Long step = constant(series.step());
    if (start == null || stop == null || step == null || step == 0) {
      return new Estimate(GUESSED_SERIES_ROWS, () -> "a guess");
    }
    return new Estimate(
        Math.floor((stop.doubleValue() - start.doubleValue()) / step) + 1, () -> "counted");
  }

  private Estimate aggregate(Plan.Aggregate aggregate) {
    if (aggregate.keys().isEmpty()) {
      return new Estimate(1, () -> "always one row");
    }
    return distinct(aggregate.input(), aggregate.keys().stream().map(Item::value).toList());
  }

  /** How many combinations of these values the plan's rows have. */
  public Estimate distinct(Plan plan, List<Expr> values) {
    Set<Column> read = new HashSet<>();
    values.forEach(value -> read.addAll(Exprs.columns(value)));
    return groups(plan, List.copyOf(read));
  }

  private Estimate groups(Plan plan, List<Column> keys) {
    Estimate input = of(plan);
    double combinations = 1;
    for (Column key : keys) {
      combinations *= Math.min(facts.distinct(List.of(key)), fewestRowsWith(key, plan));
    }
    double distinct = Math.min(combinations, facts.distinct(keys));
    return new Estimate(
        Math.min(input.rows(), distinct),
        () -> "min(" + input.number() + ", " + Words.number(distinct) + " distinct)");
  }

  /**
   * A join may repeat a column's values, but cannot bring back those that a filter removed. This is
   * infinite for a plan that does not have the column.
   */
  private double fewestRowsWith(Column column, Plan plan) {
    double below = Double.POSITIVE_INFINITY;
    for (Plan input : plan.inputs()) {
      below = Math.min(below, fewestRowsWith(column, input));
    }
    boolean mayMakeIt =
        plan.inputs().isEmpty() || plan instanceof Plan.Project || plan instanceof Plan.Aggregate;
    return Double.isFinite(below) || (mayMakeIt && plan.columns().contains(column))
        ? Math.min(below, of(plan).rows())
        : below;
  }

  private Plan sharedBy(int owner) {
    return Objects.requireNonNull(shared.get(owner));
  }

  private Estimate limit(Plan.Limit limit) {
    Estimate input = of(limit.input());
    Long count = constant(limit.count());
    return count == null
        ? unchanged(input)
        : new Estimate(
            Math.min(input.rows(), count.doubleValue()),
            () -> "min(" + input.number() + ", " + Words.number(count) + ")");
  }

  private Estimate join(Plan.AnyJoin join) {
    Estimate left = of(join.left());
    Estimate right = of(join.right());
    double mostKeys = domains.getOrDefault(join.id(), Double.MAX_VALUE);
    return new JoinSizes(join, left, right, facts, mostKeys).estimate();
  }

  private Estimate recursive(Plan.Recursive recursive) {
    Estimate seed = of(recursive.seed());
    Estimate step = of(recursive.step());
    return new Estimate(
        seed.rows() + GUESSED_ROUNDS * step.rows(),
        () -> seed.number() + " + " + GUESSED_ROUNDS + " rounds (a guess) × " + step.number());
  }

  private Estimate setOperation(Plan.SetOperation operation) {
    Estimate left = of(operation.left());
    Estimate right = of(operation.right());
    return switch (operation.operator()) {
      case UNION ->
          new Estimate(left.rows() + right.rows(), () -> left.number() + " + " + right.number());
      case INTERSECT ->
          new Estimate(
              Math.min(left.rows(), right.rows()),
              () -> "min(" + left.number() + ", " + right.number() + ")");
      case EXCEPT -> new Estimate(left.rows(), () -> "at most " + left.number());
    };
  }

  private static @Nullable Long constant(@Nullable Expr expr) {
    return expr instanceof Expr.Literal literal && literal.value() instanceof Long n ? n : null;
  }
}
