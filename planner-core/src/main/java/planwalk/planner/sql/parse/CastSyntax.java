package planwalk.planner.sql.parse;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.TypeNames;

/**
 * Respells casts. {@code x::type} becomes the subscript {@code x[type]}, which binds as tightly.
 */
final class CastSyntax {
  private CastSyntax() {}

  /** Reads the type after AS. */
  static Piece typeName(TokenCursor in) {
    Token name = in.peek();
    return typeName(TypeNames.read(in), in.spanFrom(name));
  }

  /** Reads the type after two colons. */
  static void suffix(TokenCursor in, List<Piece> out) {
    subscript(typeName(in), out);
  }

  /** Reads something like {@code DATE '2020-01-31'}. */
  static void typedLiteral(TokenCursor in, List<Piece> out) {
    Token first = in.peek();
    Type type = TypeNames.read(in);
    String text = in.expect(Kind.STRING).value();
    if (type.equals(Type.INTERVAL) && TypeNames.isIntervalUnit(in.peek())) {
      text = IntervalUnits.apply(text, in);
    }
    Span span = in.spanFrom(first);
    out.add(Piece.of(Kind.STRING, text, span));
    subscript(typeName(first.isAny("char", "character") ? Type.TEXT : type, span), out);
  }

  private static void subscript(Piece type, List<Piece> out) {
    out.add(Piece.of(Kind.SYMBOL, "[", type.token().span()));
    out.add(type);
    out.add(Piece.of(Kind.SYMBOL, "]", type.token().span()));
  }

  private static Piece typeName(Type type, Span span) {
    return new Piece(new Token(Kind.QUOTED_NAME, type.toString(), span, true), type);
  }
}
