package planwalk.planner.sql.bind;

import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.logical.Column;

/**
 * The names that some part of a FROM clause brings into view, in the order in which a star lists
 * them. A column's name may repeat, which is an error only if it is used.
 */
record Namespace(List<String> tables, List<Entry> entries) {
  static final Namespace EMPTY = new Namespace(List.of(), List.of());

  /**
   * One column.
   *
   * @param table empty for a column that USING has merged, or whose table has no alias
   * @param merged whether USING has replaced it, so that only a qualified name reaches it
   */
  record Entry(String table, String name, Column column, boolean merged) {}

  Namespace beside(Namespace right) {
    return new Namespace(
        Stream.concat(tables.stream(), right.tables.stream()).toList(),
        Stream.concat(entries.stream(), right.entries.stream()).toList());
  }

  /** What a bare name or a bare star can mean. */
  List<Entry> unqualified() {
    return entries.stream().filter(entry -> !entry.merged).toList();
  }

  List<Entry> named(String name) {
    return entries.stream().filter(entry -> !entry.merged && entry.name.equals(name)).toList();
  }

  List<Entry> of(String table) {
    return entries.stream().filter(entry -> entry.table.equals(table)).toList();
  }

  boolean has(Column column) {
    return entries.stream().anyMatch(entry -> entry.column.equals(column));
  }
}
