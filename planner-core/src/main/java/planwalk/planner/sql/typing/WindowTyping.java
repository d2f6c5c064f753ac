package planwalk.planner.sql.typing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.function.Coercions;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.WindowFunction.Builtin;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Scalars;
import planwalk.planner.logical.property.Effects;

/** The types of the built-in window functions, and of frames' offsets. */
public final class WindowTyping {
  private WindowTyping() {}

  /** The arguments as the function takes them, or nothing if it cannot take them. */
  public static Optional<List<Expr>> arguments(Builtin function, List<Expr> written) {
    int count = written.size();
    boolean countFits =
        switch (function) {
          case ROW_NUMBER, RANK, DENSE_RANK, PERCENT_RANK, CUME_DIST -> count == 0;
          case NTILE, FIRST_VALUE, LAST_VALUE -> count == 1;
          case NTH_VALUE -> count == 2;
          case LAG, LEAD -> count >= 1 && count <= 3;
        };
    int rowsAt = function == Builtin.NTILE ? 0 : 1;
    if (!countFits
        || (rowsAt < count && !Coercions.isImplicit(written.get(rowsAt).type(), Type.INTEGER))) {
      return Optional.empty();
    }
    List<Expr> arguments = new ArrayList<>(written);
    if (rowsAt < count) {
      arguments.set(
          rowsAt, Typing.cast(written.get(rowsAt), Type.INTEGER, written.get(rowsAt).span()));
    }
    if (count == 3) {
      List<Expr> values = List.of(written.getFirst(), written.getLast());
      if (Coercions.commonType(Typing.types(values)).isEmpty()) {
        return Optional.empty();
      }
      values = Typing.unify(function.sqlName(), values);
      arguments.set(0, values.getFirst());
      arguments.set(2, values.getLast());
    }
    return Optional.of(arguments.stream().map(Typing::typed).toList());
  }

  public static Type result(Builtin function, List<Expr> arguments) {
    return switch (function) {
      case ROW_NUMBER, RANK, DENSE_RANK -> Type.BIGINT;
      case PERCENT_RANK, CUME_DIST -> Type.DOUBLE;
      case NTILE, LAG, LEAD, FIRST_VALUE, LAST_VALUE, NTH_VALUE -> arguments.getFirst().type();
    };
  }

  /** The value of what stands before PRECEDING or FOLLOWING. */
  public static Object offset(Expr written, Frame.Unit unit, List<Ordering> order) {
    if (Exprs.hasSubquery(written)
        || !Exprs.columns(written).isEmpty()
        || Effects.isVolatile(written)) {
      throw SqlException.unsupported("a frame offset that is not a constant");
    }
    Expr typed =
        unit == Frame.Unit.ROWS ? Typing.rowCount(written, "ROWS") : distance(written, order);
    Object value = Evaluator.valueOf(Scalars.of(typed, List.of()));
    boolean valid =
        switch (value) {
          case null ->
              throw new SqlException(
                  SqlState.NULL_VALUE_NOT_ALLOWED, "frame offset must not be null");
          case Interval interval -> interval.wholeDays() >= 0;
          case BigDecimal decimal -> decimal.signum() >= 0;
          default -> ((Number) value).doubleValue() >= 0;
        };
    if (!valid) {
      throw new SqlException(
          SqlState.INVALID_PRECEDING_OR_FOLLOWING_SIZE, "frame offset must not be negative");
    }
    return value;
  }

  private static Expr distance(Expr offset, List<Ordering> order) {
    if (order.size() != 1) {
      String message = "RANGE with offset PRECEDING/FOLLOWING requires exactly one ORDER BY column";
      throw new SqlException(SqlState.WINDOWING_ERROR, message);
    }
    Type key = order.getFirst().value().type();
    Type distance =
        switch (key.kind()) {
          case SMALLINT, INTEGER, BIGINT -> Type.BIGINT;
          case DECIMAL -> Type.NUMERIC;
          case REAL, DOUBLE -> Type.DOUBLE;
          case DATE, TIMESTAMP, INTERVAL -> Type.INTERVAL;
          case UNKNOWN, BOOLEAN, TEXT ->
              throw SqlException.unsupported("RANGE with an offset over " + key);
        };
    if (!Coercions.isImplicit(offset.type(), distance)) {
      throw SqlException.unsupported(
          "RANGE over " + key + " with an offset of type " + offset.type());
    }
    return Typing.cast(offset, distance, offset.span());
  }
}
