package planwalk.datasets;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Constraint.Action;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;

/**
 * The constraints of the bundled datasets. Their rows are always the same, so a test checks them
 * and loading does not.
 */
final class DatasetKeys {
  private final Catalog tables;

  private DatasetKeys(List<Table> tables) {
    this.tables = new Catalog(tables);
  }

  /** {@code enrolled} has no key, and its {@code student_id} may be NULL: both are lessons. */
  static List<Table> university(List<Table> tables) {
    return new DatasetKeys(tables)
        .primaryKey("department", "id")
        .notNull("department", "name")
        .primaryKey("instructor", "id")
        .notNull("instructor", "name", "hired")
        .references("instructor", "dept_id", "department")
        .primaryKey("student", "id")
        .notNull("student", "name", "year")
        .references("student", "dept_id", "department")
        .references("student", "advisor_id", "instructor")
        .primaryKey("course", "id")
        .notNull("course", "title", "dept_id", "credits")
        .references("course", "dept_id", "department")
        .references("course", "instructor_id", "instructor")
        .references("course", "prereq_id", "course")
        .notNull("enrolled", "course_id")
        .references("enrolled", "student_id", "student")
        .references("enrolled", "course_id", "course")
        .tables
        .tables();
  }

  static List<Table> flights(List<Table> tables) {
    return new DatasetKeys(tables)
        .primaryKey("planes", "tailnum")
        .primaryKey("airports", "faa")
        .primaryKey("airlines", "carrier")
        .primaryKey("weather", "origin", "time_hour")
        .tables
        .tables();
  }

  static List<Table> tpch(List<Table> tables, boolean partSuppliersDiffer) {
    DatasetKeys keys =
        new DatasetKeys(tables)
            .primaryKey("lineitem", "l_orderkey", "l_linenumber")
            .primaryKey("orders", "o_orderkey")
            .primaryKey("customer", "c_custkey")
            .primaryKey("part", "p_partkey")
            .primaryKey("supplier", "s_suppkey")
            .primaryKey("nation", "n_nationkey")
            .primaryKey("region", "r_regionkey");
    if (partSuppliersDiffer) {
      keys.primaryKey("partsupp", "ps_partkey", "ps_suppkey");
    }
    return keys.tables.tables();
  }

  private DatasetKeys primaryKey(String table, String... columns) {
    return add(table, new Constraint.Key(table + "_pkey", positions(table, columns), true));
  }

  private DatasetKeys notNull(String table, String... columns) {
    positions(table, columns).forEach(column -> add(table, new Constraint.NotNull(column)));
    return this;
  }

  private DatasetKeys references(String table, String column, String parent) {
    return add(
        table,
        new Constraint.ForeignKey(
            table + "_" + column + "_fkey",
            positions(table, column),
            parent,
            positions(parent, "id"),
            Action.NO_ACTION,
            Action.NO_ACTION));
  }

  private List<Integer> positions(String table, String... columns) {
    List<String> names =
        tables.find(table).orElseThrow().fields().stream().map(Field::name).toList();
    return Stream.of(columns).map(names::indexOf).toList();
  }

  private DatasetKeys add(String name, Constraint constraint) {
    Table table = tables.find(name).orElseThrow();
    tables.put(table.with(table.definition().with(constraint)));
    return this;
  }
}
