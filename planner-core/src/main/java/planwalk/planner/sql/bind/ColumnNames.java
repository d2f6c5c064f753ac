package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.apache.calcite.sql.fun.SqlCase;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;

/** The names of columns: those that the user gives, and those that PostgreSQL would choose. */
final class ColumnNames {
  private ColumnNames() {}

  /** Applies a list such as {@code t(a, b)}, which may be shorter than the row. */
  static List<String> rename(
      Context context, String table, List<String> names, List<SqlNode> aliases) {
    if (aliases.size() > names.size()) {
      String message =
          String.format(
              Locale.ROOT,
              "table \"%s\" has %d columns available but %d columns specified",
              table,
              names.size(),
              aliases.size());
      throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message)
          .at(context.span(aliases.get(names.size())));
    }
    List<String> renamed = new ArrayList<>(names);
    for (int i = 0; i < aliases.size(); i++) {
      renamed.set(i, context.parsed.name(aliases.get(i)));
    }
    return renamed;
  }

  static SqlNode unaliased(SqlNode item) {
    return item.getKind() == SqlKind.AS ? ((SqlCall) item).operand(0) : item;
  }

  /** The heading of a select item. */
  static String heading(Context context, SqlNode item, Expr bound) {
    String name = nameWithin(context, item);
    if (name != null) {
      return name;
    }
    return switch (item.getKind()) {
      case CAST, ITEM -> internalName(bound.type());
      case CASE -> "case";
      default -> "?column?";
    };
  }

  /** A column's or a function's name shows through casts and scalar subqueries. */
  private static @Nullable String nameWithin(Context context, SqlNode node) {
    return switch (node) {
      case SqlIdentifier column -> column.isStar() ? null : context.parsed.name(column);
      case SqlCase choice -> nameWithin(context, Objects.requireNonNull(choice.getElseOperand()));
      case SqlCall query when QueryBinder.isQuery(query) -> context.subqueryHeadings.get(query);
      case SqlCall call when call.getOperator() instanceof SqlUnresolvedFunction function ->
          context.parsed.name(function.getNameAsId());
      case SqlCall call ->
          switch (call.getKind()) {
            case AS -> context.parsed.name(call.operand(1));
            case CAST, ITEM, FILTER, WITHIN_GROUP, OVER -> nameWithin(context, call.operand(0));
            case EXISTS -> "exists";
            default -> null;
          };
      default -> null;
    };
  }

  private static String internalName(Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> "bool";
      case SMALLINT -> "int2";
      case INTEGER -> "int4";
      case BIGINT -> "int8";
      case DECIMAL -> "numeric";
      case REAL -> "float4";
      case DOUBLE -> "float8";
      case TEXT -> type.precision() == 0 ? "text" : "varchar";
      case UNKNOWN, DATE, TIMESTAMP, INTERVAL -> type.toString();
    };
  }
}
