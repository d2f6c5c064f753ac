package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.planner.inspect.RowKeys;

/** Other rows for the same tables, which still obey every constraint. */
final class Variants {
  private static final int ONE_IN = 3;

  private Variants() {}

  /** Drops about a third of the rows that no other row refers to. */
  static void thin(Catalog catalog, Set<String> names, Random dice) {
    for (String name : childrenFirst(catalog, names)) {
      Table table = catalog.find(name).orElseThrow();
      Set<Integer> needed = referredTo(table, catalog);
      int[] dropped =
          IntStream.range(0, table.rowCount())
              .filter(row -> dice.nextInt(ONE_IN) == 0 && !needed.contains(row))
              .toArray();
      catalog.put(table.delete(dropped));
    }
  }

  /** Deals out each column's values anew, where no constraint ties them to their rows. */
  static void shuffle(Catalog catalog, Set<String> names, Random dice) {
    for (String name : childrenFirst(catalog, names)) {
      Table table = catalog.find(name).orElseThrow();
      if (table.rowCount() == 0
          || !table.definition().constraints(Constraint.Check.class).isEmpty()) {
        continue;
      }
      Set<Integer> tied = new HashSet<>(table.clusteredKey());
      table.keys().forEach(key -> tied.addAll(key.columns()));
      table.foreignKeys().stream()
          .filter(key -> key.columns().size() > 1)
          .forEach(key -> tied.addAll(key.columns()));
      List<Vector> columns = new ArrayList<>();
      for (int column = 0; column < table.fields().size(); column++) {
        int[] order = tied.contains(column) ? rows(table) : shuffled(table, dice);
        columns.add(table.gather(new int[] {column}, order).column(0));
      }
      catalog.put(table.replace(rows(table), Page.of(table.rowCount(), columns)));
    }
  }

  /** The same rows, last first. A query whose answer this changes has more than one answer. */
  static void reverse(Catalog catalog, Set<String> names) {
    for (String name : names) {
      Table table = catalog.find(name).orElseThrow();
      int count = table.rowCount();
      int[] backwards = IntStream.range(0, count).map(row -> count - 1 - row).toArray();
      Table loose = table.with(table.definition().clusteredOn(List.of()));
      catalog.put(count == 0 ? table : loose.replace(rows(table), table.gather(backwards)));
    }
  }

  private static List<String> childrenFirst(Catalog catalog, Set<String> names) {
    return names.stream()
        .sorted(
            Comparator.<String>comparingLong(name -> referrers(name, catalog))
                .thenComparing(name -> name))
        .toList();
  }

  private static long referrers(String name, Catalog catalog) {
    return catalog.tables().stream()
        .flatMap(table -> table.foreignKeys().stream())
        .filter(key -> key.parent().equals(name))
        .count();
  }

  private static Set<Integer> referredTo(Table parent, Catalog catalog) {
    Set<Integer> needed = new HashSet<>();
    for (Table child : catalog.tables()) {
      for (Constraint.ForeignKey key : child.foreignKeys()) {
        if (key.parent().equals(parent.name())) {
          Set<String> used = new HashSet<>(keys(child, key.columns()));
          List<String> keys = keys(parent, key.parentColumns());
          IntStream.range(0, keys.size())
              .filter(row -> used.contains(keys.get(row)))
              .forEach(needed::add);
        }
      }
    }
    return needed;
  }

  private static List<String> keys(Table table, List<Integer> columns) {
    Page page = table.gather(columns.stream().mapToInt(it -> it).toArray(), rows(table));
    return IntStream.range(0, page.size()).mapToObj(row -> RowKeys.of(page.row(row))).toList();
  }

  private static int[] rows(Table table) {
    return IntStream.range(0, table.rowCount()).toArray();
  }

  private static int[] shuffled(Table table, Random dice) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, table.rowCount()).boxed().toList());
    Collections.shuffle(order, dice);
    return order.stream().mapToInt(it -> it).toArray();
  }
}
