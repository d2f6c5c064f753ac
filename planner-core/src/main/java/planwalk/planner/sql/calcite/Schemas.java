package planwalk.planner.sql.calcite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.Statistic;
import org.apache.calcite.schema.Statistics;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.schema.impl.AbstractTable;
import org.apache.calcite.schema.impl.ViewTable;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.util.ImmutableBitSet;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Describes Planwalk's tables and views to Calcite. It is given no rows. */
final class Schemas {
  static final String PUBLIC = "public";

  private Schemas() {}

  static CalciteSchema of(Catalog catalog) {
    CalciteSchema root = CalciteSchema.createRootSchema(false, false);
    CalciteSchema schema = root.add(PUBLIC, new AbstractSchema());
    catalog.tables().forEach(table -> schema.add(table.name(), described(table)));
    for (View view : catalog.views()) {
      schema.add(
          view.name(),
          new ViewTable(
              Object[].class,
              types -> row(view.fields(), _ -> false, types),
              view.sql(),
              List.of(PUBLIC),
              null));
    }
    return root;
  }

  /** The names of all tables, views and columns. */
  static Set<String> names(Catalog catalog) {
    Set<String> names = new HashSet<>();
    for (Table table : catalog.tables()) {
      names.add(table.name());
      table.fields().forEach(field -> names.add(field.name()));
    }
    for (View view : catalog.views()) {
      names.add(view.name());
      view.fields().forEach(field -> names.add(field.name()));
    }
    return names;
  }

  private static AbstractTable described(Table table) {
    return new AbstractTable() {
      @Override
      public RelDataType getRowType(RelDataTypeFactory types) {
        return row(table.fields(), table::isNotNull, types);
      }

      // To Calcite a key has no two NULLs either, so a UNIQUE that allows them is not one.
      @Override
      public Statistic getStatistic() {
        List<ImmutableBitSet> keys =
            table.keys().stream()
                .filter(key -> key.columns().stream().allMatch(table::isNotNull))
                .map(key -> ImmutableBitSet.of(key.columns()))
                .toList();
        return Statistics.of(table.rowCount(), keys);
      }
    };
  }

  private static RelDataType row(
      List<Field> fields, IntPredicate notNull, RelDataTypeFactory types) {
    RelDataTypeFactory.Builder row = types.builder();
    for (int i = 0; i < fields.size(); i++) {
      row.add(fields.get(i).name(), type(fields.get(i).type(), types)).nullable(!notNull.test(i));
    }
    return row.build();
  }

  private static RelDataType type(Type type, RelDataTypeFactory types) {
    return switch (type.kind()) {
      case BOOLEAN, SMALLINT, INTEGER, BIGINT, REAL, DOUBLE, DATE, TIMESTAMP ->
          types.createSqlType(SqlTypeName.valueOf(type.kind().name()));
      case DECIMAL ->
          type.isFixedDecimal()
              ? types.createSqlType(SqlTypeName.DECIMAL, type.precision(), type.scale())
              : types.createSqlType(SqlTypeName.DECIMAL);
      case TEXT, UNKNOWN -> types.createSqlType(SqlTypeName.VARCHAR);
      case INTERVAL ->
          types.createSqlIntervalType(
              new SqlIntervalQualifier(TimeUnit.DAY, TimeUnit.SECOND, SqlParserPos.ZERO));
    };
  }
}
