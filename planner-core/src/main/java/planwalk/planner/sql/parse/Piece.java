package planwalk.planner.sql.parse;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.type.Type;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;

/**
 * One token of the query as Calcite is to see it. A word here is always a keyword, as every name
 * has become a quoted one.
 *
 * @param type the type, if this stands for a type's name or marks a clause
 */
record Piece(Token token, @Nullable Type type) {
  static Piece of(Kind kind, String value, Span span) {
    return new Piece(new Token(kind, value, span, true), null);
  }

  /** The name of a call that carries a clause which Calcite lacks. No user can write it. */
  static Piece marker(String clause, Span span) {
    return new Piece(new Token(Kind.QUOTED_NAME, clause, span, true), Type.UNKNOWN);
  }

  /** Keywords or symbols that the user did not write. */
  static List<Piece> implied(String... texts) {
    return Arrays.stream(texts).map(text -> of(Kind.SYMBOL, text, Span.NONE)).toList();
  }

  /**
   * Calcite is given only this piece's number in place of a name or a literal. So none of its rules
   * on reserved words, character sets or lengths apply, and each leaf of its tree leads back here.
   */
  String spelling(int number) {
    return switch (token.kind()) {
      case QUOTED_NAME -> "\"" + number + "\"";
      case STRING, NUMBER -> "'" + number + "'";
      case WORD, SYMBOL, COMMENT, END -> token.value();
    };
  }
}
