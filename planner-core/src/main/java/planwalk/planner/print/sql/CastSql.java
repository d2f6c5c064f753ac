package planwalk.planner.print.sql;

import java.util.List;
import planwalk.executor.function.Coercions;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;

/** CastSql that mean in each engine what they mean in PostgreSQL. */
final class CastSql {
  private CastSql() {}

  static Term plain(Term value, Type type, Dialect dialect) {
    return Term.fill("CAST($0 AS " + dialect.type(type) + ")", List.of(value));
  }

  static Term of(Expr.Call cast, Term value, Dialect dialect) {
    Type from = cast.argument(0).type();
    Type to = cast.type();
    if (to.kind() == Type.Kind.TEXT && to.precision() > 0) {
      return Term.fill(
          "left($0, " + to.precision() + ")", List.of(plain(value, Type.TEXT, dialect)));
    } else if (dialect == Dialect.POSTGRES) {
      return plain(value, to, dialect);
    } else if (to.equals(Type.NUMERIC) && from.isNumber() && !from.isFloat()) {
      return from.isInteger() ? plain(value, Coercions.asDecimal(from), dialect) : value;
    } else if (dialect == Dialect.SPARK && to.isInteger() && from.isNumber() && !from.isInteger()) {
      // Spark cuts off the fraction.
      return plain(Term.call(from.isFloat() ? "rint" : "round", List.of(value)), to, dialect);
    } else if (dialect == Dialect.SPARK
        && (from.equals(Type.INTERVAL) || to.equals(Type.INTERVAL))) {
      throw dialect.lacks("a cast between an interval and text", cast.span());
    }
    return plain(value, to, dialect);
  }
}
