package planwalk.planner.sql.typing;

import java.math.BigDecimal;
import planwalk.executor.error.Span;
import planwalk.executor.function.Casts;
import planwalk.executor.function.Coercions;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.logical.Expr.Literal;
import planwalk.planner.sql.Token;

/** Gives written values their types. */
public final class Literals {
  private Literals() {}

  /** A string, which has no type yet, or a number. */
  public static Literal of(Token token) {
    return token.kind() == Token.Kind.STRING
        ? new Literal(token.value(), Type.UNKNOWN, token.span())
        : number(token.value(), token.span());
  }

  /** The sign is part of the literal, so that -2147483648 is an INTEGER. */
  public static Literal negative(Token number, Span span) {
    return number("-" + number.value(), span);
  }

  /** Plain digits are INTEGER or BIGINT if they fit. Any other number is an exact decimal. */
  private static Literal number(String text, Span span) {
    BigDecimal value = (BigDecimal) Typing.at(span, () -> Casts.parse(text, Type.NUMERIC));
    boolean whole = text.chars().noneMatch(c -> c == '.' || c == 'e' || c == 'E');
    if (whole && Values.fitsLong(value)) {
      long number = value.longValueExact();
      return new Literal(number, number == (int) number ? Type.INTEGER : Type.BIGINT, span);
    }
    return new Literal(value, Coercions.typeOf(value), span);
  }
}
