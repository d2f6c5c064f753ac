package planwalk.planner.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.table.Constraint;
import planwalk.planner.estimate.Statistics.Counts;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Scalars;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.walk.Lazy;

/**
 * The counts of each column where it is made. They are not scaled down by filters on other columns:
 * a join's selectivity depends on how many values there could be, not on how many are left.
 */
final class ColumnFacts {
  /** The shares of rows in which a mark should be TRUE, FALSE and NULL. */
  record Mark(double ofTrue, double ofFalse, double ofNull) {}

  /** Columns with one source come from the same rows. */
  private record Source(int node, double rows) {}

  private record Facts(
      Source source,
      Supplier<Counts> counts,
      @Nullable Origin origin,
      @Nullable Mark mark,
      Supplier<Double> valuesLeft) {
    Facts(Source source, Supplier<Counts> counts, @Nullable Origin origin, @Nullable Mark mark) {
      this(source, counts, origin, mark, () -> 1.0);
    }

    Facts(Source source, Supplier<Counts> counts) {
      this(source, counts, null, null);
    }
  }

  private static final Facts UNKNOWN = new Facts(new Source(0, 1), () -> new Counts(1, 0));

  private final Map<Column, Facts> facts = new HashMap<>();

  /** The enforced keys of the tables that are scanned. */
  private final List<Set<Column>> keys = new ArrayList<>();

  /** What the filter on its table asks of a column alone, and the share of values that pass. */
  private final Map<Column, Expr> restrictions = new HashMap<>();

  private final Map<Column, Double> valuesLeft = new HashMap<>();

  void defineScanned(Plan.Scan scan) {
    Source source = new Source(scan.id(), scan.table().rowCount());
    for (Constraint.Key key : scan.table().keys()) {
      if (scan.positions().containsAll(key.columns())) {
        keys.add(key.columns().stream().map(scan::columnAt).collect(Collectors.toSet()));
      }
    }
    for (int i = 0; i < scan.columns().size(); i++) {
      Origin origin = new Origin(scan.table(), scan.positions().get(i));
      facts.put(scan.columns().get(i), new Facts(source, origin::counts, origin, null));
    }
  }

  void defineFiltered(Plan.Scan scan, Expr predicate) {
    for (Column column : Exprs.columns(predicate)) {
      if (scan.columns().contains(column)) {
        restrictions.put(column, about(column, predicate));
      }
    }
  }

  /** The conjuncts that read this column and no other. */
  static Expr about(Column column, Expr predicate) {
    return Exprs.and(
        Exprs.conjuncts(predicate).stream()
            .filter(conjunct -> Exprs.columns(conjunct).equals(Set.of(column)))
            .toList());
  }

  void defineCopies(List<Column> copies, List<Column> originals) {
    for (int i = 0; i < copies.size(); i++) {
      facts.put(copies.get(i), of(originals.get(i)));
    }
  }

  /** A computed column has no more values than those that it is computed from. */
  void defineItems(Plan node, List<Item> items, double rows) {
    for (Item item : items) {
      facts.put(
          item.column(),
          item.value() instanceof Expr.ColumnRef ref
              ? of(ref.column())
              : new Facts(
                  new Source(node.id(), rows),
                  () -> new Counts(Math.min(rows, distinct(item.value())), 0)));
    }
  }

  /** The first join that makes a mark speaks for it, so that no order of the joins is favoured. */
  void defineMark(Plan join, Column column, double rows, Supplier<Mark> shares) {
    if (!facts.containsKey(column)) {
      Mark mark = shares.get();
      Counts counts = new Counts(2, mark.ofNull);
      facts.put(column, new Facts(new Source(join.id(), rows), () -> counts, null, mark));
    }
  }

  /** The counts of a set operation's columns are worked out only if they are asked for. */
  void defineCombined(Plan node, double rows, SetCounts sides) {
    Source source = new Source(node.id(), rows);
    for (int i = 0; i < node.columns().size(); i++) {
      int position = i;
      Supplier<Counts> counts = new Lazy<>(() -> sides.of(position, rows));
      Supplier<Double> left = new Lazy<>(() -> sides.valuesLeft(position));
      facts.putIfAbsent(node.columns().get(i), new Facts(source, counts, null, null, left));
    }
  }

  /** Takes whatever else the node gives to be different in every row. */
  void defineRest(Plan node, double rows) {
    Facts unique = new Facts(new Source(node.id(), rows), () -> new Counts(rows, 0));
    node.columns().forEach(column -> facts.putIfAbsent(column, unique));
  }

  /** Whether these columns are all of one table, and include an enforced key of it. */
  boolean includeKey(Set<Column> columns) {
    return keys.stream().anyMatch(columns::containsAll) && haveOneSource(columns.stream());
  }

  boolean haveOneSource(Stream<Column> columns) {
    return columns.map(column -> of(column).source).distinct().count() == 1;
  }

  /** Whether the equalities are just those of a foreign key, from their left to their right. */
  boolean followForeignKey(List<Equality> equalities) {
    if (equalities.isEmpty()) {
      return false;
    }
    Origin child = origin(equalities.getFirst().left()).orElse(null);
    Origin parent = origin(equalities.getFirst().right()).orElse(null);
    if (child == null || parent == null || child.table().foreignKeys().isEmpty()) {
      return false;
    }
    Set<List<Optional<Origin>>> equated = new HashSet<>();
    equalities.forEach(it -> equated.add(List.of(origin(it.left()), origin(it.right()))));
    return haveOneSource(equalities.stream().flatMap(it -> Exprs.columns(it.left()).stream()))
        && child.table().foreignKeys().stream()
            .filter(key -> key.parent().equals(parent.table().name()))
            .anyMatch(key -> equated.equals(pairs(key, child, parent)));
  }

  private static Set<List<Optional<Origin>>> pairs(
      Constraint.ForeignKey key, Origin child, Origin parent) {
    return IntStream.range(0, key.columns().size())
        .mapToObj(
            i ->
                List.of(
                    Optional.of(new Origin(child.table(), key.columns().get(i))),
                    Optional.of(new Origin(parent.table(), key.parentColumns().get(i)))))
        .collect(Collectors.toSet());
  }

  Optional<Origin> origin(Expr expr) {
    return expr instanceof Expr.ColumnRef ref ? origin(ref.column()) : Optional.empty();
  }

  Optional<Origin> origin(Column column) {
    return Optional.ofNullable(of(column).origin);
  }

  Optional<Mark> mark(Expr expr) {
    return expr instanceof Expr.ColumnRef ref
        ? Optional.ofNullable(of(ref.column()).mark)
        : Optional.empty();
  }

  Optional<Distribution> distribution(Expr expr) {
    return origin(expr).map(Origin::distribution);
  }

  double nullShare(Column column) {
    return of(column).counts.get().nullShare();
  }

  /** The rows of the largest table, or other source, that these columns come from. */
  double sourceRows(Collection<Column> columns) {
    return columns.stream().mapToDouble(column -> of(column).source.rows).reduce(1, Math::max);
  }

  double distinct(Expr expr) {
    return distinct(Exprs.columns(expr));
  }

  /** The combinations of these columns. Those of one table have no more than it has rows. */
  double distinct(Collection<Column> columns) {
    Map<Source, Double> bySource = new HashMap<>();
    for (Column column : columns) {
      Facts known = of(column);
      bySource.merge(known.source, Math.max(1, known.counts.get().distinct()), (a, b) -> a * b);
    }
    double combinations = 1;
    for (Map.Entry<Source, Double> entry : bySource.entrySet()) {
      combinations *= Math.clamp(entry.getKey().rows, 1, entry.getValue());
    }
    return combinations;
  }

  /** The share of a column's values that the filter on its table lets through. */
  double valuesLeft(Column column) {
    Expr restriction = restrictions.getOrDefault(column, Expr.TRUE);
    return Exprs.isTrue(restriction)
        ? of(column).valuesLeft.get()
        : valuesLeft.computeIfAbsent(column, _ -> shareOfValues(column, restriction));
  }

  private double shareOfValues(Column column, Expr restriction) {
    int[] passed = sampledRowsThatPass(restriction).orElse(null);
    if (passed == null) {
      return 1;
    }
    Vector sample = origin(column).orElseThrow().sample();
    double all = Math.max(1, valuesIn(sample, IntStream.range(0, sample.size())));
    long left = valuesIn(sample, Arrays.stream(passed));
    return left <= 1 ? 1 / distinct(List.of(column)) : (double) left / all;
  }

  private static long valuesIn(Vector sample, IntStream rows) {
    return rows.mapToObj(sample::get).filter(Objects::nonNull).distinct().count();
  }

  /** Tries a condition on the sample, if all that it reads comes from one table. */
  Optional<int[]> sampledRowsThatPass(Expr condition) {
    List<Column> read = List.copyOf(Exprs.columns(condition));
    List<Origin> origins = read.stream().flatMap(column -> origin(column).stream()).toList();
    if (origins.size() < read.size()
        || !haveOneSource(read.stream())
        || Effects.isVolatile(condition)
        || Exprs.hasSubquery(condition)) {
      return Optional.empty();
    }
    List<Vector> sample = origins.stream().map(Origin::sample).toList();
    try {
      Evaluator predicate = Evaluator.of(Scalars.of(condition, read), new Bindings());
      return Optional.of(predicate.select(Page.of(sample.getFirst().size(), sample)));
    } catch (SqlException _) {
      return Optional.empty(); // the error belongs to the run, if that reaches the row
    }
  }

  private Facts of(Column column) {
    return facts.getOrDefault(column, UNKNOWN);
  }
}
