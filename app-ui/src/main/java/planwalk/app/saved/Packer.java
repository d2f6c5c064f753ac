package planwalk.app.saved;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import planwalk.datasets.Loader;
import planwalk.executor.codec.PlanCodec;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Source;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.change.StatementCatalog;
import planwalk.planner.explain.Explanation;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.bind.Binder;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * Decides what of a catalog goes into a saved walk. A key or an index on a column that is left out
 * must go with it, and that can change the plan. So it tries the fewest columns first, plans the
 * query over what is left, and takes more only if the steps and choices are no longer the same.
 */
public final class Packer {
  /** Above this many values, a table that is still as its file has it stays in that file. */
  static final long LINKED_ABOVE = 100_000;

  static final long MOST_VALUES = 2_000_000;

  private final Walk walk;
  private final Statement query;
  private final Cancellation cancellation;
  private final List<Table> tables = new ArrayList<>();
  private final List<View> views = new ArrayList<>();

  private Packer(Walk walk, Statement query, Catalog catalog, Cancellation cancellation) {
    this.walk = walk;
    this.query = query;
    this.cancellation = cancellation;
    StatementCatalog seen = new StatementCatalog(catalog, walk.settings());
    Binder.bind(new TokenCursor(query.text(), 0), seen, walk.settings().clock(), cancellation);
    Set<String> named = new TreeSet<>(seen.lookedUp());
    // The rest of a bundled dataset costs only its names, and lets the reader ask more of it.
    boolean usesBundled =
        named.stream().flatMap(it -> seen.find(it).stream()).anyMatch(Packer::isBundled);
    for (Table table : catalog.tables()) {
      if (named.remove(table.name()) || (usesBundled && isBundled(table))) {
        tables.add(table);
      }
    }
    catalog.views().stream().filter(view -> named.remove(view.name())).forEach(views::add);
    // What is left are system tables, which are saved as they were seen.
    named.forEach(name -> seen.find(name).ifPresent(tables::add));
  }

  /**
   * The walk of a query over a catalog. Its links are absolute until it is written.
   *
   * @throws SqlException if it has too many values that cannot be linked
   */
  public static SavedWalk pack(
      Walk walk, Statement query, Catalog catalog, Bookmarks bookmarks, Cancellation cancellation) {
    Packer packer = new Packer(walk, query, catalog, cancellation);
    Map<String, String> settings = new TreeMap<>();
    for (Setting setting : Setting.values()) {
      settings.put(setting.sqlName(), walk.settings().show(setting));
    }
    return new SavedWalk(
        query.text(),
        settings,
        walk.settings().circumstances().orElseThrow(),
        bookmarks,
        packer.fewestColumns(),
        packer.views.stream()
            .map(it -> new View(it.name(), it.fields(), it.sql(), new TreeSet<>(it.reads())))
            .toList(),
        PlanCodec.encode(walk.planning().physical(), query.span().start()));
  }

  private List<SavedTable> fewestColumns() {
    List<SavedTable> saved = List.of();
    for (ColumnsRead columns : ColumnsRead.fromFewestToMost(walk, tables)) {
      saved = save(columns);
      if (plansAlike(saved)) {
        break;
      }
    }
    return saved;
  }

  private List<SavedTable> save(ColumnsRead read) {
    List<Table> embedded =
        tables.stream().filter(it -> !isBundled(it) && linkOf(it, read).isEmpty()).toList();
    requireRoom(embedded, read);
    ColumnsRead kept =
        read.withAllOf(tables.stream().filter(it -> !embedded.contains(it)).toList());
    return tables.stream()
        .map(
            table ->
                declared(
                    table,
                    kept,
                    embedded.contains(table)
                        ? valuesOf(table, kept.of(table.name()), cancellation)
                        : referenceTo(table)))
        .toList();
  }

  private boolean plansAlike(List<SavedTable> saved) {
    Catalog left = new Catalog(List.of());
    views.forEach(left::put);
    for (int i = 0; i < saved.size(); i++) {
      SavedTable table = saved.get(i);
      Table rows =
          table.rows() instanceof SavedTable.Embedded values
              ? Restorer.build(table, values)
              : tables.get(i);
      left.put(rows.with(table.definition()));
    }
    cancellation.check();
    Planning planning = new Session(left, walk.settings()).plan(query);
    return story(planning).equals(story(walk.planning()));
  }

  private static List<Object> story(Planning planning) {
    return List.of(
        PlanCodec.encode(planning.physical()),
        Explanation.of(planning, true, Optional.empty()).lines());
  }

  private static boolean isBundled(Table table) {
    return table.source().orElse(null) instanceof Source.Bundled;
  }

  private static Optional<Source.DataFile> linkOf(Table table, ColumnsRead read) {
    return table.source().orElse(null) instanceof Source.DataFile file
            && read.valuesOf(table) > LINKED_ABOVE
            && Files.isRegularFile(file.path())
            && file.equals(Loader.asItIsNow(file.path(), file.types()))
        ? Optional.of(file)
        : Optional.empty();
  }

  private static SavedTable.Rows referenceTo(Table table) {
    return switch (table.source().orElseThrow()) {
      case Source.Bundled bundled -> new SavedTable.Bundled(bundled.dataset());
      case Source.DataFile file ->
          new SavedTable.Linked(
              file.path().toString(), WalkFile.checksum(file.path()), new TreeMap<>(file.types()));
    };
  }

  private static void requireRoom(List<Table> embedded, ColumnsRead read) {
    long values = embedded.stream().mapToLong(read::valuesOf).sum();
    if (values > MOST_VALUES) {
      List<String> names = embedded.stream().map(Table::name).toList();
      throw new SqlException(
              SqlState.PROGRAM_LIMIT_EXCEEDED,
              String.format(
                  Locale.ROOT,
                  "a saved walk holds at most %,d values, and this one needs %,d of %s",
                  MOST_VALUES,
                  values,
                  String.join(", ", names)))
          .withHint("Write the rows to a CSV file and load that: an unchanged file is linked.");
    }
  }

  static SavedTable.Embedded valuesOf(
      Table table, Collection<Integer> positions, Cancellation cancellation) {
    List<SavedTable.Column> columns = new ArrayList<>();
    for (int position : positions) {
      Type type = table.fields().get(position).type();
      List<@Nullable String> values = new ArrayList<>();
      for (int from = 0; from < table.rowCount(); from += Table.SEGMENT_ROWS) {
        cancellation.check();
        int count = Math.min(Table.SEGMENT_ROWS, table.rowCount() - from);
        Page page = table.rows(new int[] {position}, from, count);
        for (int row = 0; row < count; row++) {
          Object value = page.row(row).getFirst();
          values.add(value == null ? null : Values.format(value, type));
        }
      }
      columns.add(new SavedTable.Column(position, values));
    }
    return new SavedTable.Embedded(columns);
  }

  /** With only what is still true of it. Checks and defaults decide nothing in a query. */
  private static SavedTable declared(Table table, ColumnsRead kept, SavedTable.Rows rows) {
    Definition all = table.definition();
    Set<Integer> columns = kept.of(table.name());
    return new SavedTable(
        table.name(),
        table.rowCount(),
        table.fields(),
        all.constraints().stream().filter(it -> holds(it, columns, kept)).toList(),
        all.indexes().stream().filter(it -> columns.containsAll(it.columns())).toList(),
        all.clusteredKey().stream().takeWhile(columns::contains).toList(),
        all.placement()
            .filter(it -> !(it instanceof Placement.Hashed by) || columns.containsAll(by.columns()))
            .orElse(null),
        rows);
  }

  private static boolean holds(Constraint constraint, Set<Integer> columns, ColumnsRead kept) {
    return switch (constraint) {
      case Constraint.NotNull it -> columns.contains(it.column());
      case Constraint.Key it -> columns.containsAll(it.columns());
      case Constraint.ForeignKey it ->
          columns.containsAll(it.columns()) && kept.of(it.parent()).containsAll(it.parentColumns());
      case Constraint.Check _ -> false;
    };
  }
}
