package planwalk.planner.sql.typing;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Casts;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;

/** The columns that an INSERT or UPDATE fills. Without a column list a row may stop short. */
public final class InsertTarget {
  private final List<Field> filled;
  private final boolean listed;

  public InsertTarget(List<Field> filled, boolean listed) {
    this.filled = filled;
    this.listed = listed;
  }

  /** Converts one row's values to the types of their columns. */
  public List<Expr> assign(List<Expr> row, Span span) {
    if (row.size() > filled.size()) {
      throw new SqlException(
              SqlState.SYNTAX_ERROR, "INSERT has more expressions than target columns")
          .at(row.get(filled.size()).span());
    }
    if (listed && row.size() < filled.size()) {
      throw new SqlException(
              SqlState.SYNTAX_ERROR, "INSERT has more target columns than expressions")
          .at(span);
    }
    List<Expr> assigned = new ArrayList<>(row.size());
    for (int i = 0; i < row.size(); i++) {
      assigned.add(assign(row.get(i), filled.get(i)));
    }
    return assigned;
  }

  private static Expr assign(Expr value, Field column) {
    Type type = column.type();
    if (value.type().equals(type)) {
      return value;
    }
    if (!Coercions.canAssign(value.type(), type)) {
      String message =
          "column \"%s\" is of type %s but expression is of type %s"
              .formatted(column.name(), type, value.type());
      throw new SqlException(SqlState.DATATYPE_MISMATCH, message)
          .withHint("Convert it with CAST.")
          .at(value.span());
    }
    if (value instanceof Expr.Literal(Object written, Type from, Span span)) {
      Object stored = written == null ? null : Typing.at(span, () -> stored(written, from, type));
      return new Expr.Literal(stored, type, span);
    }
    return new Expr.Call(Function.ASSIGN, List.of(value), type, value.span());
  }

  /** Unlike a cast, storing refuses text that is too long. */
  private static Object stored(Object value, Type from, Type to) {
    return to.kind() == Type.Kind.TEXT
        ? Casts.parse((String) Casts.cast(value, from, Type.TEXT), to)
        : Casts.cast(value, from, to);
  }
}
