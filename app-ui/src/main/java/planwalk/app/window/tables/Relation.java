package planwalk.app.window.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.executor.type.Field;
import planwalk.planner.outline.Words;

/**
 * A table or view as the browser lists it.
 *
 * @param summary such as "24 rows · 8 pages"
 */
public record Relation(String name, String summary, List<Part> parts) {
  /** What a line under a table is about. */
  public enum Kind {
    COLUMN,
    KEY,
    REFERENCE,
    CHECK,
    INDEX,
    ORDER,
    PLACEMENT,
    QUERY
  }

  /** A column, or something that is declared about the columns. */
  public record Part(Kind kind, String text, String detail) {}

  public static List<Relation> all(Catalog catalog, int rowsPerPage) {
    return Stream.concat(
            catalog.tables().stream().map(table -> of(table, catalog, rowsPerPage)),
            catalog.views().stream().map(Relation::of))
        .toList();
  }

  private static Relation of(Table table, Catalog catalog, int rowsPerPage) {
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < table.fields().size(); i++) {
      parts.add(column(table.fields().get(i), table.isNotNull(i)));
    }
    for (Constraint constraint : table.definition().constraints()) {
      switch (constraint) {
        case Constraint.NotNull _ -> {}
        case Constraint.Key key ->
            parts.add(
                new Part(
                    Kind.KEY,
                    Placements.names(table, key.columns()),
                    key.primary() ? "primary key" : "unique"));
        case Constraint.ForeignKey key -> parts.add(reference(table, key, catalog));
        case Constraint.Check check -> parts.add(new Part(Kind.CHECK, check.condition(), "check"));
      }
    }
    for (Index index : table.indexes()) {
      String what = (index.unique() ? "unique index" : "index") + ", fan-out ";
      parts.add(
          new Part(
              Kind.INDEX,
              Placements.names(table, index.columns()),
              what + index.fanOut(rowsPerPage)));
    }
    if (!table.clusteredKey().isEmpty()) {
      parts.add(
          new Part(Kind.ORDER, Placements.names(table, table.clusteredKey()), "clustered key"));
    }
    parts.add(new Part(Kind.PLACEMENT, Placements.text(table, table.placement()), "distributed"));
    int pages = Math.ceilDiv(table.rowCount(), rowsPerPage);
    String size = Words.count(table.rowCount(), "row") + " · " + Words.count(pages, "page");
    return new Relation(table.name(), size, List.copyOf(parts));
  }

  private static Relation of(View view) {
    Part query = new Part(Kind.QUERY, view.sql().strip().replaceAll("\\s+", " "), "");
    Stream<Part> columns = view.fields().stream().map(field -> column(field, false));
    return new Relation(view.name(), "view", Stream.concat(columns, Stream.of(query)).toList());
  }

  private static Part column(Field field, boolean notNull) {
    return new Part(Kind.COLUMN, field.name(), field.type() + (notNull ? " not null" : ""));
  }

  private static Part reference(Table table, Constraint.ForeignKey key, Catalog catalog) {
    // A running statement may have dropped the parent since the list of tables was taken.
    String columns =
        catalog
            .find(key.parent())
            .map(parent -> " (" + Placements.names(parent, key.parentColumns()) + ")")
            .orElse("");
    return new Part(
        Kind.REFERENCE, Placements.names(table, key.columns()), "→ " + key.parent() + columns);
  }
}
