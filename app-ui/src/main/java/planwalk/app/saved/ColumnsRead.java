package planwalk.app.saved;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Index;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Table;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.walk.Walk;

/** Some columns of some tables, by position. */
final class ColumnsRead {
  private final Map<String, Set<Integer>> positions = new HashMap<>();

  /**
   * Ever wider guesses at what a walk depends on: what its run reads, what its text names, the
   * indexes that those begin, and whatever else is declared.
   */
  static List<ColumnsRead> fromFewestToMost(Walk walk, List<Table> tables) {
    List<ColumnsRead> guesses = new ArrayList<>();
    ColumnsRead read = new ColumnsRead();
    read.addRun(walk.planning().physical(), walk.settings().workers() > 1);
    read.noteIfWider(guesses);
    read.addWritten(walk.planning().query(0));
    read.noteIfWider(guesses);
    for (Table table : tables) {
      for (Index index : table.indexes()) {
        if (read.of(table.name()).contains(index.columns().getFirst())) {
          read.add(table, index.columns());
        }
      }
    }
    read.noteIfWider(guesses);
    tables.forEach(read::addDeclared);
    read.noteIfWider(guesses);
    return guesses;
  }

  /** In ascending order. */
  Set<Integer> of(String table) {
    return positions.getOrDefault(table, Set.of());
  }

  /** A row counts even if no column is read. */
  long valuesOf(Table table) {
    return (long) table.rowCount() * Math.max(1, of(table.name()).size());
  }

  ColumnsRead withAllOf(List<Table> tables) {
    ColumnsRead wider = new ColumnsRead();
    positions.forEach((table, columns) -> wider.positions.put(table, new TreeSet<>(columns)));
    tables.forEach(it -> wider.add(it, IntStream.range(0, it.fields().size()).boxed().toList()));
    return wider;
  }

  private void noteIfWider(List<ColumnsRead> guesses) {
    if (guesses.isEmpty() || !guesses.getLast().positions.equals(positions)) {
      guesses.add(withAllOf(List.of()));
    }
  }

  private void addRun(PhysicalPlan node, boolean onWorkers) {
    if (node instanceof PhysicalPlan.Scan scan) {
      add(scan.table(), scan.columns());
      if (onWorkers && scan.table().placement() instanceof Placement.Hashed by) {
        add(scan.table(), by.columns());
      }
    } else if (node instanceof PhysicalPlan.Join join
        && join.method() instanceof JoinMethod.IndexNestedLoop loop
        && join.input(join.held().other()) instanceof PhysicalPlan.Scan inner) {
      add(inner.table(), loop.index().columns());
    }
    node.inputs().forEach(input -> addRun(input, onWorkers));
  }

  private void addWritten(BoundQuery query) {
    List<Plan> nodes = Plans.nodesWithSubqueries(query.plan()).toList();
    Set<Column> named = new HashSet<>(query.columns());
    nodes.forEach(node -> named.addAll(Plans.columnsRead(node)));
    for (Plan node : nodes) {
      if (node instanceof Plan.Scan scan) {
        IntStream.range(0, scan.columns().size())
            .filter(i -> named.contains(scan.columns().get(i)))
            .forEach(i -> add(scan.table(), List.of(scan.positions().get(i))));
      }
    }
  }

  private void addDeclared(Table table) {
    table.keys().forEach(key -> add(table, key.columns()));
    table.foreignKeys().forEach(key -> add(table, key.columns()));
    table.indexes().forEach(index -> add(table, index.columns()));
    add(table, table.clusteredKey());
    for (Constraint.NotNull notNull : table.definition().constraints(Constraint.NotNull.class)) {
      add(table, List.of(notNull.column()));
    }
  }

  private void add(Table table, Collection<Integer> columns) {
    positions.computeIfAbsent(table.name(), _ -> new TreeSet<>()).addAll(columns);
  }
}
