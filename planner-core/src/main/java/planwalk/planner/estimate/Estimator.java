package planwalk.planner.estimate;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Grounds;

/** Estimates the nodes of one plan, and of any rearrangement of its parts. */
public final class Estimator {
  private static final int GUESSED_SERIES_ROWS = 1000;
  private static final int GUESSED_ROUNDS = 10;

  final ColumnFacts facts = new ColumnFacts();
  final NullShares nulls = new NullShares(facts);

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

  /** Takes a node that was made from others, and gives no new values, to have this many rows. */
  public void assume(Plan plan, Estimate estimate) {
    estimates.put(plan, estimate);
  }

  /** Gives a plan the size of its twin, which joins the same tables in another order. */
  public void share(Plan plan, Plan twin) {
    Estimate own = of(plan);
    Estimate theirs = of(twin);
    if (own.rows() != theirs.rows()) {
      estimates.put(plan, own.revisedTo(theirs.rows()));
    }
  }

  private Estimate estimate(Plan plan) {
    return switch (plan) {
      case Plan.Scan it ->
          counted(it.table().rowCount(), "A table keeps count of its rows, so nothing is assumed.");
      case Plan.Values it -> counted(it.rows().size(), "The rows are written out in the query.");
      case Plan.Series it -> series(it);
      case Plan.SharedScan it -> unchanged(of(sharedBy(it.owner())));
      case Plan.Domain it -> groups(sharedBy(it.owner()), it.sources());
      case Plan.Filter it -> filter(it);
      case Plan.Project _, Plan.Sort _, Plan.With _ -> unchanged(of(plan.inputs().getLast()));
      case Plan.Aggregate it -> aggregate(it);
      case Plan.Window _, Plan.ForWorkers _ -> unchanged(of(plan.inputs().getFirst()));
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
      case Plan.SetOperation it -> facts.defineCombined(it, rows, new SetCounts(it, this));
      case Plan.Values _, Plan.Series _, Plan.Window _, Plan.Recursive _ ->
          facts.defineRest(plan, rows);
      case Plan.Filter it when it.input() instanceof Plan.Scan scan ->
          facts.defineFiltered(scan, it.predicate());
      case Plan.Filter _,
          Plan.Sort _,
          Plan.Limit _,
          Plan.AnyJoin _,
          Plan.With _,
          Plan.ForWorkers _ -> {}
    }
  }

  private static Estimate counted(double rows, String why) {
    return new Estimate(rows, () -> "counted", () -> Grounds.certain(why));
  }

  private static Estimate unchanged(Estimate input) {
    return new Estimate(
        input.rows(),
        () -> "all " + input.number(),
        () -> Grounds.certain("It gives one row for each that it reads, so nothing is assumed."));
  }

  private static Estimate series(Plan.Series series) {
    Long start = constant(series.start());
    Long stop = constant(series.stop());
    Long step = constant(series.step());
    if (start == null || stop == null || step == null || step == 0) {
      return new Estimate(
          GUESSED_SERIES_ROWS,
          () -> "a guess",
          () -> failingIf("The bounds are not known until the run.", "its length was a guess"));
    }
    return counted(
        Math.floor((stop.doubleValue() - start.doubleValue()) / step) + 1,
        "The bounds are constants, so nothing is assumed.");
  }

  private static Grounds failingIf(String assumption, String failure) {
    return Grounds.of(assumption, Grounds.blaming(List.of(failure)));
  }

  private Estimate filter(Plan.Filter filter) {
    Selectivity selectivity = new Selectivity(facts, nulls, filter.inputs());
    return new FilterSizes(filter, of(filter.input()), facts, selectivity).estimate();
  }

  private Estimate aggregate(Plan.Aggregate aggregate) {
    if (aggregate.keys().isEmpty()) {
      return new Estimate(
          1,
          () -> "always one row",
          () -> Grounds.certain("Without GROUP BY, all the rows make one group."));
    }
    return distinct(aggregate.input(), aggregate.keys().stream().map(Item::value).toList());
  }

  /** The mean of the plan's rows for each combination of these values, and at least 1. */
  public double repeats(Plan plan, List<Expr> values) {
    return Math.max(1, of(plan).rows() / facts.distinct(columnsOf(values)));
  }

  /** The share of the plan's rows in which none of these values is NULL. */
  double notNull(Plan plan, List<Expr> values) {
    return values.stream()
        .mapToDouble(value -> 1 - nulls.of(value, List.of(plan)))
        .reduce(1, (a, b) -> a * b);
  }

  /** The share of a table's rows whose value is rare. It is 0 for what is not a table's column. */
  public double shareOfRareValues(Expr value) {
    return facts.distribution(value).map(Distribution::shareOfRareValues).orElse(0.0);
  }

  private static List<Column> columnsOf(List<Expr> values) {
    return values.stream().flatMap(value -> Exprs.columns(value).stream()).distinct().toList();
  }

  /** How many combinations of these values the plan's rows have. */
  public Estimate distinct(Plan plan, List<Expr> values) {
    return groups(plan, columnsOf(values));
  }

  private Estimate groups(Plan plan, List<Column> keys) {
    Estimate input = of(plan);
    double combinations = 1;
    for (Column key : keys) {
      double values = Math.max(1, facts.distinct(List.of(key)) * facts.valuesLeft(key));
      combinations *= Math.min(values, fewestRowsWith(key, plan));
    }
    double distinct = Math.min(combinations, facts.distinct(keys));
    return new Estimate(
        Math.min(input.rows(), distinct),
        () -> "min(" + input.number() + ", " + Words.number(distinct) + " distinct)",
        () -> groupGrounds(keys).showing(new ColumnCharts(facts).plain(keys)));
  }

  private static Grounds groupGrounds(List<Column> keys) {
    String columns = PlanText.list(keys);
    if (keys.size() < 2) {
      return failingIf(
          "There is a group for each distinct value of %s. It assumes that all of them reach it, as far as there are rows for them, and that no expression makes two alike."
              .formatted(keys.isEmpty() ? "the key" : columns),
          "the rows that reach it do not have the distinct keys that were counted");
    }
    return failingIf(
        "The counts of the distinct values of %s are multiplied. It assumes that every combination occurs, as far as there are rows for them."
            .formatted(columns),
        columns + " go together, so most of their combinations never occur");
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
            () -> "min(" + input.number() + ", " + Words.number(count) + ")",
            () -> failingIf("It stops at its limit, and skips no rows.", "it skips rows"));
  }

  private Estimate join(Plan.AnyJoin join) {
    JoinSizes sizes = new JoinSizes(join, this, domains.getOrDefault(join.id(), Double.MAX_VALUE));
    Estimate estimate = sizes.estimate();
    Column mark = join.match().mark();
    if (mark != null) {
      facts.defineMark(join, mark, estimate.rows(), sizes::mark);
    } else if (join.kind() == JoinKind.ANTI) {
      nulls.defineSurvivors(join, sizes.soughtUnmatchedShare());
    } else if (join.kind().emitsPairs() && join.kind() != JoinKind.INNER) {
      nulls.define(join, sizes.padding(estimate.rows()));
    }
    return estimate;
  }

  private Estimate recursive(Plan.Recursive recursive) {
    Estimate seed = of(recursive.seed());
    Estimate step = of(recursive.step());
    return new Estimate(
        seed.rows() + GUESSED_ROUNDS * step.rows(),
        () -> seed.number() + " + " + GUESSED_ROUNDS + " rounds (a guess) × " + step.number(),
        () ->
            failingIf(
                "No statistics say when a recursion ends. It assumes %d rounds like the first."
                    .formatted(GUESSED_ROUNDS),
                "the number and size of its rounds were a guess"));
  }

  private Estimate setOperation(Plan.SetOperation operation) {
    Estimate left = of(operation.left());
    Estimate right = of(operation.right());
    return switch (operation.operator()) {
      case UNION ->
          new Estimate(
              left.rows() + right.rows(),
              () -> left.number() + " + " + right.number(),
              () ->
                  operation.all()
                      ? Grounds.certain("Every row of both sides comes out.")
                      : failingIf("It assumes that no row comes twice.", "many rows are repeats"));
      case INTERSECT ->
          new Estimate(
              Math.min(left.rows(), right.rows()),
              () -> "min(" + left.number() + ", " + right.number() + ")",
              () ->
                  failingIf(
                      "It assumes that the rows of the smaller side all differ, and are all in the larger.",
                      "the sides share few different rows"));
      case EXCEPT ->
          new Estimate(
              left.rows(),
              () -> "at most " + left.number(),
              () ->
                  failingIf(
                      "It assumes that the rows of the left side all differ, and that the right has none of them.",
                      "most rows of the left side are repeats, or are in the right"));
    };
  }

  private static @Nullable Long constant(@Nullable Expr expr) {
    return Exprs.integer(expr).orElse(null);
  }
}
