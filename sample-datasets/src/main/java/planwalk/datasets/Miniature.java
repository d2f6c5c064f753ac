package planwalk.datasets;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.schema.Link;
import planwalk.planner.schema.Links;

/**
 * Cuts large tables down to a few rows that still join. It picks some rows of each table that
 * nothing refers to, and then every row that a picked row refers to.
 */
public final class Miniature {
  /** A table of this many rows is small already, and stays whole. */
  public static final int SMALL = 30;

  private static final int FAMILIES = 3;

  /** Rows that share a parent, so that joins and groups have more than one row for a key. */
  private static final int SIBLINGS = 3;

  /** Rows picked for no other row's sake, so that outer and anti joins have something to find. */
  private static final int STRAYS = 2;

  private final List<Link> links;
  private final Cancellation cancellation;
  private final Map<Table, SortedSet<Integer>> kept = new LinkedHashMap<>();

  /** The keys that each link has been followed for. */
  private final Map<Link, Set<List<@Nullable Object>>> followed = new HashMap<>();

  private Miniature(List<Table> tables, Cancellation cancellation) {
    this.links = Links.among(tables, cancellation);
    this.cancellation = cancellation;
    tables.forEach(table -> kept.put(table, new TreeSet<>()));
  }

  /** The tables with their constraints and indexes, and some of their rows in the same order. */
  public static List<Table> of(List<Table> tables, Cancellation cancellation) {
    Miniature miniature = new Miniature(tables, cancellation);
    List<Table> large = tables.stream().filter(table -> table.rowCount() > SMALL).toList();
    for (Table table : large) {
      if (!miniature.isReferredToByLarge(table)) {
        miniature.pickFamilies(table);
        miniature.addParents();
      }
    }
    for (Table table : tables) {
      SortedSet<Integer> rows = miniature.rowsOf(table);
      int more = table.rowCount() <= SMALL ? table.rowCount() : rows.isEmpty() ? SMALL / 3 : STRAYS;
      IntStream.range(0, more).forEach(i -> rows.add(spread(table, i, more)));
    }
    miniature.addParents();
    return tables.stream().map(miniature::cut).toList();
  }

  private boolean isReferredToByLarge(Table table) {
    return links.stream()
        .anyMatch(
            it ->
                it.parent().equals(table)
                    && !it.child().equals(table)
                    && it.child().rowCount() > SMALL);
  }

  private void pickFamilies(Table table) {
    List<Link> own = links.stream().filter(link -> link.child().equals(table)).toList();
    for (Link link : own) {
      // Where another table has picked parents already, this one should meet it there.
      Set<List<@Nullable Object>> there = keys(link.parent(), link.key());
      if (!there.isEmpty()) {
        pick(table, link.columns(), there::contains, SIBLINGS);
      }
    }
    for (int family = 0; family < FAMILIES && !own.isEmpty(); family++) {
      List<Integer> columns = own.get(family % own.size()).columns();
      int first = spread(table, family, FAMILIES);
      List<@Nullable Object> key = table.rows(Positions.of(columns), first, 1).row(0);
      pick(table, columns, key::equals, SIBLINGS);
    }
    // A NULL in a join's key changes answers, as those of NOT IN, so one is kept.
    for (Link link : own) {
      if (!link.columns().stream().allMatch(table::isNotNull)) {
        pick(table, link.columns(), key -> key.contains(null), 1);
      }
    }
  }

  private void addParents() {
    boolean isGrowing = true;
    while (isGrowing) {
      isGrowing = false;
      for (Link link : links) {
        Set<List<@Nullable Object>> done = followed.computeIfAbsent(link, _ -> new HashSet<>());
        Set<List<@Nullable Object>> wanted = keys(link.child(), link.columns());
        wanted.removeIf(key -> key.contains(null) || !done.add(key));
        if (!wanted.isEmpty()) {
          pick(link.parent(), link.key(), wanted::contains, wanted.size());
          isGrowing = true;
        }
      }
    }
  }

  /** Keeps the first rows whose values in some columns pass a test. */
  private void pick(
      Table table, List<Integer> columns, Predicate<List<@Nullable Object>> test, int most) {
    int found = 0;
    for (int from = 0; from < table.rowCount() && found < most; from += Table.SEGMENT_ROWS) {
      cancellation.check();
      int count = Math.min(Table.SEGMENT_ROWS, table.rowCount() - from);
      Page page = table.rows(Positions.of(columns), from, count);
      for (int row = 0; row < count && found < most; row++) {
        if (test.test(page.row(row))) {
          rowsOf(table).add(from + row);
          found++;
        }
      }
    }
  }

  /** The values of some columns in the rows that are kept so far. */
  private Set<List<@Nullable Object>> keys(Table table, List<Integer> columns) {
    Set<List<@Nullable Object>> keys = new HashSet<>();
    rowsOf(table).forEach(row -> keys.add(table.rows(Positions.of(columns), row, 1).row(0)));
    return keys;
  }

  private Table cut(Table table) {
    if (table.rowCount() <= SMALL) {
      return table;
    }
    Page rows = table.gather(rowsOf(table).stream().mapToInt(row -> row).toArray());
    return Table.empty(table.name(), table.fields()).append(rows).with(table.definition());
  }

  private SortedSet<Integer> rowsOf(Table table) {
    return requireNonNull(kept.get(table));
  }

  /** The middle row of one of several equal stretches. */
  private static int spread(Table table, int stretch, int stretches) {
    return (int) ((2L * stretch + 1) * table.rowCount() / (2L * stretches));
  }
}
