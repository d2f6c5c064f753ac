package planwalk.planner.estimate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import planwalk.executor.table.Constraint;
import planwalk.planner.estimate.Statistics.Counts;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;

/**
 * The counts of each column where it is made. They are not scaled down by later filters: a join's
 * selectivity depends on how many values there could be, not on how many are left.
 */
final class ColumnFacts {
  /** Columns with one source come from the same rows. */
  private record Source(int node, double rows) {}

  /** Only a table's own column has a distribution. */
  private record Facts(
      Source source, Supplier<Counts> counts, Supplier<Optional<Distribution>> distribution) {
    Facts(Source source, Supplier<Counts> counts) {
      this(source, counts, Optional::empty);
    }
  }

  private static final Facts UNKNOWN = new Facts(new Source(0, 1), () -> new Counts(1, 0));

  private final Map<Column, Facts> facts = new HashMap<>();

  /** The enforced keys of the tables that are scanned. */
  private final List<Set<Column>> keys = new ArrayList<>();

  void defineScanned(Plan.Scan scan) {
    Source source = new Source(scan.id(), scan.table().rowCount());
    for (Constraint.Key key : scan.table().keys()) {
      if (scan.positions().containsAll(key.columns())) {
        keys.add(
            key.columns().stream()
                .map(position -> scan.columns().get(scan.positions().indexOf(position)))
                .collect(Collectors.toSet()));
      }
    }
    for (int i = 0; i < scan.columns().size(); i++) {
      int position = scan.positions().get(i);
      facts.put(
          scan.columns().get(i),
          new Facts(
              source,
              () -> Statistics.counts(scan.table(), position),
              () -> Optional.of(Statistics.distribution(scan.table(), position))));
    }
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

  /** Takes whatever else the node gives to be different in every row. */
  void defineRest(Plan node, double rows) {
    Facts unique = new Facts(new Source(node.id(), rows), () -> new Counts(rows, 0));
    node.columns().forEach(column -> facts.putIfAbsent(column, unique));
  }

  /** Whether these columns are all of one table, and include an enforced key of it. */
  boolean includeKey(Set<Column> columns) {
    return keys.stream().anyMatch(columns::containsAll)
        && columns.stream().map(column -> of(column).source).distinct().count() == 1;
  }

  Optional<Distribution> distribution(Expr expr) {
    return expr instanceof Expr.ColumnRef ref
        ? of(ref.column()).distribution.get()
        : Optional.empty();
  }

  double nullShare(Expr expr) {
    return expr instanceof Expr.ColumnRef ref ? of(ref.column()).counts.get().nullShare() : 0;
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

  private Facts of(Column column) {
    return facts.getOrDefault(column, UNKNOWN);
  }
}
