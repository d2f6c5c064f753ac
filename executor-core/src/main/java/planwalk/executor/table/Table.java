package planwalk.executor.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.index.BPlusTree;
import planwalk.executor.index.SortedKeys;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/**
 * An immutable table, stored as columns. A page of it is only a range of rows, so the page size can
 * change at no cost. A change gives a new table that shares what it can of the old one's storage,
 * so a query never sees a change and a failed statement has nothing to undo.
 */
public final class Table {
  /** The most rows that are compressed together. Loaders do best to append this many at a time. */
  public static final int SEGMENT_ROWS = 1 << 16;

  public static final int MAX_ROWS = 2_000_000_000;

  private record TreeShape(List<Integer> columns, int fanOut) {}

  private final String name;
  private final List<Field> fields;
  private final Definition definition;
  private final Map<TreeShape, BPlusTree> trees = new ConcurrentHashMap<>();

  private final Map<Sharding, List<Table>> shards = new ConcurrentHashMap<>();
  private final @Nullable Source source;
  private volatile Segments stored;

  /** A clustered table is put in order when it is next read, so a run of inserts sorts it once. */
  private volatile boolean awaitsSorting;

  private Table(
      String name, List<Field> fields, Definition definition, Segments stored, boolean inOrder) {
    this(name, fields, definition, stored, inOrder, null);
  }

  private Table(
      String name,
      List<Field> fields,
      Definition definition,
      Segments stored,
      boolean inOrder,
      @Nullable Source source) {
    this.source = source;
    this.name = name;
    this.fields = List.copyOf(fields);
    this.definition = definition;
    this.stored = stored;
    this.awaitsSorting = !inOrder && !definition.clusteredKey().isEmpty();
  }

  public static Table empty(String name, List<Field> fields) {
    Segments none = new Segments(Field.types(fields), List.of());
    return new Table(name, fields, Definition.NONE, none, true);
  }

  public String name() {
    return name;
  }

  public List<Field> fields() {
    return fields;
  }

  public Definition definition() {
    return definition;
  }

  /** Every PRIMARY KEY, UNIQUE constraint and unique index. */
  public List<Constraint.Key> keys() {
    List<Constraint.Key> keys = new ArrayList<>(definition.constraints(Constraint.Key.class));
    for (Index index : indexes()) {
      if (index.unique()) {
        keys.add(new Constraint.Key(index.name(), index.columns(), false));
      }
    }
    return keys;
  }

  /** Whether a column is declared NOT NULL or is part of the primary key. */
  public boolean isNotNull(int column) {
    return definition.constraints().contains(new Constraint.NotNull(column))
        || keys().stream().anyMatch(key -> key.primary() && key.columns().contains(column));
  }

  public List<Constraint.ForeignKey> foreignKeys() {
    return definition.constraints(Constraint.ForeignKey.class);
  }

  /** The columns by which the rows are in order, ascending with NULLs last. There may be none. */
  public List<Integer> clusteredKey() {
    return definition.clusteredKey();
  }

  public List<Index> indexes() {
    return definition.indexes();
  }

  /** Whether rows that are neighbours in this index are neighbours in the table. */
  public boolean isClustered(Index index) {
    int width = index.columns().size();
    return width <= clusteredKey().size()
        && clusteredKey().subList(0, width).equals(index.columns());
  }

  /** An index's tree over these rows. It is built when first asked for. */
  public BPlusTree tree(Index index, int rowsPerPage) {
    return trees.computeIfAbsent(
        new TreeShape(index.columns(), index.fanOut(rowsPerPage)),
        shape -> new BPlusTree(ordered().sortedKeys(shape.columns), shape.fanOut));
  }

  /** As declared, or else by the primary key, or else round-robin. */
  public Placement placement() {
    Optional<Placement> byKey =
        keys().stream()
            .filter(Constraint.Key::primary)
            .findFirst()
            .map(key -> new Placement.Hashed(key.columns()));
    return definition.placement().or(() -> byKey).orElseGet(Placement.RoundRobin::new);
  }

  /**
   * One worker's rows, in the table's order and with indexes of their own. A shard only notes which
   * rows it has, and only the shards of the latest sharding are kept.
   */
  public Table shard(Sharding sharding, int worker) {
    shards.keySet().retainAll(Set.of(sharding));
    return shards.computeIfAbsent(sharding, this::split).get(worker);
  }

  private List<Table> split(Sharding sharding) {
    int workers = sharding.workers();
    return switch (placement()) {
      case Placement.Replicated _ -> Collections.nCopies(workers, this);
      case Placement.RoundRobin _ ->
          split(
              workers,
              (from, count) -> IntStream.range(from, from + count).map(i -> i % workers).toArray());
      case Placement.Hashed(List<Integer> key) ->
          split(workers, (from, count) -> sharding.workersOf(rows(Positions.of(key), from, count)));
    };
  }

  private List<Table> split(int workers, Segments.Owners owners) {
    return ordered().split(workers, owners).stream()
        .map(part -> new Table(name, fields, definition, part, true))
        .toList();
  }

  public int rowCount() {
    return stored.rowCount();
  }

  /** The same rows under another definition. The caller answers for their obeying it. */
  public synchronized Table with(Definition other) {
    boolean inOrder = !awaitsSorting && other.clusteredKey().equals(clusteredKey());
    // Rows that were sorted on another key keep a trace of that order, which their source lacks.
    boolean isAsLoaded = clusteredKey().isEmpty() || other.clusteredKey().equals(clusteredKey());
    return new Table(name, fields, other, stored, inOrder, isAsLoaded ? source : null);
  }

  /** Where these rows came from, unless they have been changed since. */
  public Optional<Source> source() {
    return Optional.ofNullable(source);
  }

  public synchronized Table from(Source loaded) {
    return new Table(name, fields, definition, stored, !awaitsSorting, loaded);
  }

  /** This table, once any sorting that would have fallen to its next reader is done. */
  public synchronized Table sorted() {
    if (awaitsSorting) {
      stored = stored.sortedBy(clusteredKey());
      awaitsSorting = false;
    }
    return this;
  }

  /** This table with more rows, whose columns have the table's types. */
  public Table append(Page rows) {
    return holding(stored.append(rows));
  }

  /** This table followed by another of the same types, without repacking either. */
  public Table append(Table more) {
    return holding(stored.append(more.stored));
  }

  /** This table without the rows of these numbers, which ascend. */
  public Table delete(int[] rows) {
    return new Table(name, fields, definition, ordered().without(rows), true);
  }

  /** This table with other rows in the places of those of these numbers, which ascend. */
  public Table replace(int[] rows, Page others) {
    int[] key = Positions.of(clusteredKey());
    TextHeap before = SortedKeys.encode(gather(key, rows));
    TextHeap after = SortedKeys.encode(others.project(key));
    boolean inOrder = IntStream.range(0, rows.length).allMatch(i -> before.same(i, after, i));
    return new Table(name, fields, definition, ordered().replace(rows, others), inOrder);
  }

  /** This table under another name, with a last column that holds each row's number. */
  public Table numbered(String otherName, String column) {
    List<Field> wider = new ArrayList<>(fields);
    wider.add(new Field(column, Type.INTEGER));
    return new Table(otherName, wider, definition, ordered().numbered(), true);
  }

  /** For each of some keys, how many rows have it in these columns. NULL equals NULL. */
  public int[] count(List<Integer> columns, Page keys) {
    return keys.size() == 0 ? new int[0] : stored.count(columns, SortedKeys.encode(keys));
  }

  public Page rows(int from, int count) {
    return rows(stored.allColumns(), from, count);
  }

  /** A range of rows, with the columns at these positions. */
  public Page rows(int[] columns, int from, int count) {
    return ordered().rows(columns, from, count);
  }

  /** The same, cut where the storage is, so that each piece's columns can be searched packed. */
  public List<Page> pieces(int[] columns, int from, int count) {
    return ordered().pieces(columns, from, count);
  }

  /** The rows with these numbers, in this order, with the columns at these positions. */
  public Page gather(int[] columns, int[] rows) {
    return ordered().gather(columns, rows);
  }

  /** The rows with these numbers, in this order. */
  public Page gather(int[] rows) {
    return gather(stored.allColumns(), rows);
  }

  private Table holding(Segments rows) {
    return new Table(name, fields, definition, rows, false);
  }

  private Segments ordered() {
    return (awaitsSorting ? sorted() : this).stored;
  }

  @Override
  public String toString() {
    return name;
  }
}
