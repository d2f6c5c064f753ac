package planwalk.planner.sql.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Casts;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signature;
import planwalk.executor.function.Signatures;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;

/** Builds well-typed expressions. NULL and string literals have no type until they pass here. */
public final class Typing {
  private Typing() {}

  public static List<Type> types(List<Expr> values) {
    return values.stream().map(Expr::type).toList();
  }

  public static Expr call(Function function, List<Expr> arguments, Span span) {
    return call(at(span, () -> Signatures.resolve(function, types(arguments))), arguments, span);
  }

  public static Expr call(Signature signature, List<Expr> arguments, Span span) {
    List<Expr> converted = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      converted.add(coerce(arguments.get(i), signature.parameters().get(i)));
    }
    return new Expr.Call(signature.function(), converted, signature.result(), span);
  }

  /** The AND or the OR of one or more conditions. */
  public static Expr connect(Function connective, List<Expr> conditions, Span span) {
    return conditions.size() == 1
        ? conditions.getFirst()
        : new Expr.Call(connective, conditions, Type.BOOLEAN, span);
  }

  public static Expr not(Expr condition, Span span) {
    return new Expr.Call(Function.NOT, List.of(condition), Type.BOOLEAN, span);
  }

  /** The value where the condition is TRUE, and elsewhere NULL. */
  public static Expr onlyIf(Expr condition, Expr value) {
    Expr otherwise = new Expr.Literal(null, value.type(), Span.NONE);
    return new Expr.Call(
        Function.CASE, List.of(condition, value, otherwise), value.type(), value.span());
  }

  /** Checks that a clause or an operator has been given a truth value. */
  public static Expr condition(Expr value, String user) {
    return argument(value, user, Type.BOOLEAN);
  }

  /** Checks that LIMIT or OFFSET has been given a number. */
  public static Expr rowCount(Expr value, String clause) {
    return argument(value, clause, Type.BIGINT);
  }

  private static Expr argument(Expr value, String user, Type type) {
    if (!Coercions.canAssign(value.type(), type)) {
      String message =
          "argument of " + user + " must be type " + type + ", not type " + value.type();
      throw new SqlException(SqlState.DATATYPE_MISMATCH, message).at(value.span());
    }
    return coerce(value, type);
  }

  /** A literal that nothing has given a type is text. */
  public static Expr typed(Expr value) {
    return value.type().equals(Type.UNKNOWN) ? coerce(value, Type.TEXT) : value;
  }

  /** Converts the branches of a CASE, a column of VALUES or the like to their common type. */
  public static List<Expr> unify(String construct, List<Expr> values) {
    List<Type> seen = new ArrayList<>();
    Type common = Type.TEXT;
    for (Expr value : values) {
      if (isUntypedNull(value) || seen.contains(value.type())) {
        continue;
      }
      String before = common.toString();
      seen.add(value.type());
      common =
          Coercions.commonType(seen)
              .orElseThrow(
                  () ->
                      new SqlException(
                              SqlState.DATATYPE_MISMATCH,
                              "%s types %s and %s cannot be matched"
                                  .formatted(construct, before, value.type()))
                          .at(value.span()));
    }
    Type type = common;
    return values.stream().map(value -> coerce(value, type)).toList();
  }

  /** An explicit CAST. */
  public static Expr cast(Expr value, Type type, Span span) {
    if (!Coercions.canCast(value.type(), type)) {
      String message = "cannot cast type " + value.type() + " to " + type;
      throw new SqlException(SqlState.CANNOT_COERCE, message).at(span);
    }
    if (value instanceof Expr.Literal literal && literal.type().equals(Type.UNKNOWN)) {
      return coerce(new Expr.Literal(literal.value(), literal.type(), span), type);
    }
    return value.type().equals(type)
        ? value
        : new Expr.Call(Function.CAST, List.of(value), type, span);
  }

  /** An implicit conversion. A literal is converted at once, so a malformed one is found early. */
  private static Expr coerce(Expr value, Type type) {
    if (value.type().equals(type)) {
      return value;
    }
    if (value instanceof Expr.Literal(Object written, Type from, Span span)) {
      Object converted = written == null ? null : at(span, () -> Casts.cast(written, from, type));
      return new Expr.Literal(converted, type, span);
    }
    return new Expr.Call(Function.CAST, List.of(value), type, value.span());
  }

  private static boolean isUntypedNull(Expr value) {
    return value instanceof Expr.Literal literal
        && literal.value() == null
        && literal.type().equals(Type.UNKNOWN);
  }

  /** Does something that knows nothing of the text, and gives any error its place. */
  public static <T> T at(Span place, Supplier<T> work) {
    try {
      return work.get();
    } catch (SqlException error) {
      throw error.at(place);
    }
  }
}
