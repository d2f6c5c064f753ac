package planwalk.planner.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Index;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Describes a catalog in tables, with the most used of PostgreSQL's columns. */
final class SystemTables {
  /** Where PostgreSQL starts to number a user's objects. */
  private static final long FIRST_OID = 16_384;

  /** A view or an index is described by an empty table of its name and columns. */
  private record Relation(long oid, String kind, Table table, long pages, long rows) {}

  private record Attribute(Relation relation, int position) {
    Table table() {
      return relation.table;
    }

    Field field() {
      return table().fields().get(position);
    }

    @Nullable String defaultValue() {
      return table().definition().defaults().get(position);
    }
  }

  private record Column<R>(String name, Type type, Function<R, @Nullable Object> value) {}

  private final Catalog catalog;
  private final int rowsPerPage;

  private SystemTables(Catalog catalog, int rowsPerPage) {
    this.catalog = catalog;
    this.rowsPerPage = rowsPerPage;
  }

  static Optional<Table> find(String name, Catalog catalog, int rowsPerPage) {
    SystemTables system = new SystemTables(catalog, rowsPerPage);
    return switch (name) {
      case "information_schema.tables" -> Optional.of(system.tables(name));
      case "information_schema.columns" -> Optional.of(system.columns(name));
      case "pg_class", "pg_catalog.pg_class" -> Optional.of(system.pgClass(name));
      case "pg_attribute", "pg_catalog.pg_attribute" -> Optional.of(system.pgAttribute(name));
      default -> Optional.empty();
    };
  }

  private Table tables(String name) {
    return table(
        name,
        tablesAndViews(),
        List.of(
            text("table_catalog", _ -> "planwalk"),
            text("table_schema", _ -> "public"),
            text("table_name", row -> row.table.name()),
            text("table_type", row -> row.kind.equals("v") ? "VIEW" : "BASE TABLE")));
  }

  private Table columns(String name) {
    return table(
        name,
        attributes(tablesAndViews()),
        List.of(
            text("table_catalog", _ -> "planwalk"),
            text("table_schema", _ -> "public"),
            text("table_name", row -> row.table().name()),
            text("column_name", row -> row.field().name()),
            integer("ordinal_position", row -> row.position + 1),
            text("column_default", Attribute::defaultValue),
            text("is_nullable", row -> row.table().isNotNull(row.position) ? "NO" : "YES"),
            text("data_type", row -> standardName(row.field().type())),
            integer("character_maximum_length", row -> maximumLength(row.field().type())),
            integer("numeric_precision", row -> precision(row.field().type())),
            integer("numeric_scale", row -> scale(row.field().type()))));
  }

  private Table pgClass(String name) {
    return table(
        name,
        everyRelation(),
        List.of(
            integer("oid", Relation::oid),
            text("relname", row -> row.table.name()),
            text("relkind", Relation::kind),
            integer("relpages", Relation::pages),
            integer("reltuples", Relation::rows),
            integer("relnatts", row -> row.table.fields().size()),
            flag("relhasindex", row -> !row.table.indexes().isEmpty()),
            integer(
                "relchecks",
                row -> row.table.definition().constraints(Constraint.Check.class).size())));
  }

  private Table pgAttribute(String name) {
    return table(
        name,
        attributes(everyRelation()),
        List.of(
            integer("attrelid", row -> row.relation.oid),
            text("attname", row -> row.field().name()),
            integer("atttypid", row -> typeOid(row.field().type())),
            integer("attnum", row -> row.position + 1),
            flag("attnotnull", row -> row.table().isNotNull(row.position)),
            flag("atthasdef", row -> row.defaultValue() != null),
            flag("attisdropped", _ -> false)));
  }

  private List<Relation> tablesAndViews() {
    List<Relation> all = new ArrayList<>();
    for (Table table : catalog.tables()) {
      add(all, "r", table, Math.ceilDiv(table.rowCount(), rowsPerPage), table.rowCount());
    }
    catalog.views().forEach(view -> add(all, "v", Table.empty(view.name(), view.fields()), 0, 0));
    return all;
  }

  private List<Relation> everyRelation() {
    List<Relation> all = tablesAndViews();
    for (Table table : catalog.tables()) {
      for (Index index : table.indexes()) {
        List<Field> key = index.columns().stream().map(table.fields()::get).toList();
        int pages = table.tree(index, rowsPerPage).pageCount();
        add(all, "i", Table.empty(index.name(), key), pages, table.rowCount());
      }
    }
    return all;
  }

  private static void add(List<Relation> all, String kind, Table table, long pages, long rows) {
    all.add(new Relation(FIRST_OID + all.size(), kind, table, pages, rows));
  }

  private static List<Attribute> attributes(List<Relation> relations) {
    return relations.stream()
        .flatMap(
            relation ->
                IntStream.range(0, relation.table.fields().size())
                    .mapToObj(position -> new Attribute(relation, position)))
        .toList();
  }

  private static String standardName(Type type) {
    return switch (type.kind()) {
      case TEXT -> type.precision() == 0 ? "text" : "character varying";
      case TIMESTAMP -> "timestamp without time zone";
      case DECIMAL -> "numeric";
      case UNKNOWN, BOOLEAN, SMALLINT, INTEGER, BIGINT, REAL, DOUBLE, DATE, INTERVAL ->
          type.toString();
    };
  }

  private static @Nullable Integer maximumLength(Type type) {
    return type.kind() == Type.Kind.TEXT && type.precision() > 0 ? type.precision() : null;
  }

  /** In digits for a decimal, and in bits for any other number. */
  private static @Nullable Integer precision(Type type) {
    return switch (type.kind()) {
      case SMALLINT -> Short.SIZE;
      case INTEGER -> Integer.SIZE;
      case BIGINT -> Long.SIZE;
      case REAL -> Float.PRECISION;
      case DOUBLE -> Double.PRECISION;
      case DECIMAL -> type.isFixedDecimal() ? type.precision() : null;
      case UNKNOWN, BOOLEAN, TEXT, DATE, TIMESTAMP, INTERVAL -> null;
    };
  }

  private static @Nullable Integer scale(Type type) {
    return type.isInteger() || type.isFixedDecimal() ? type.scale() : null;
  }

  private static int typeOid(Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> 16;
      case BIGINT -> 20;
      case SMALLINT -> 21;
      case INTEGER -> 23;
      case TEXT -> type.precision() == 0 ? 25 : 1043;
      case REAL -> 700;
      case DOUBLE -> 701;
      case UNKNOWN -> 705;
      case DATE -> 1082;
      case TIMESTAMP -> 1114;
      case INTERVAL -> 1186;
      case DECIMAL -> 1700;
    };
  }

  private static <R> Column<R> text(String name, Function<R, @Nullable Object> value) {
    return new Column<>(name, Type.TEXT, value);
  }

  private static <R> Column<R> flag(String name, Function<R, @Nullable Object> value) {
    return new Column<>(name, Type.BOOLEAN, value);
  }

  private static <R> Column<R> integer(String name, Function<R, @Nullable Number> value) {
    return new Column<>(
        name,
        Type.INTEGER,
        row -> Optional.ofNullable(value.apply(row)).map(Number::longValue).orElse(null));
  }

  private static <R> Table table(String name, List<R> rows, List<Column<R>> columns) {
    List<Vector> values = new ArrayList<>();
    for (Column<R> column : columns) {
      VectorBuilder builder = new VectorBuilder(column.type, rows.size());
      rows.forEach(row -> builder.append(column.value.apply(row)));
      values.add(builder.build());
    }
    List<Field> fields = columns.stream().map(each -> new Field(each.name, each.type)).toList();
    return Table.empty(name, fields).append(Page.of(rows.size(), values));
  }
}
