package planwalk.planner.change;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.statement.Fragment;

/**
 * Puts a query together from tokens. The user's keep their spans, so an error in the query points
 * into the statement that they typed, and no name is ever quoted and read back.
 */
final class Splice {
  private final List<Token> tokens = new ArrayList<>();
  private final TokenCursor statement;

  /** The statement's first word stands in for whatever the user did not type. */
  private final Span verb;

  Splice(TokenCursor statement) {
    this.statement = statement;
    this.verb = statement.peek(-statement.position()).span();
  }

  /** Adds SQL that is not part of the statement. Its brackets match. */
  Splice sql(String text) {
    for (TokenCursor in = new TokenCursor(text, 0); !in.atEnd(); ) {
      Token token = in.next();
      add(token.kind(), token.value(), verb);
    }
    return this;
  }

  Splice name(String name) {
    return add(Token.Kind.QUOTED_NAME, name, verb);
  }

  Splice typed(Token token) {
    tokens.add(token);
    return this;
  }

  Splice typed(Fragment fragment) {
    tokens.addAll(fragment.tokens());
    return this;
  }

  Splice bracketed(Fragment expression) {
    return add(Token.Kind.SYMBOL, "(", expression.tokens().getFirst().span())
        .typed(expression)
        .add(Token.Kind.SYMBOL, ")", expression.tokens().getLast().span());
  }

  Splice bracketed(String expression) {
    return sql("(" + expression + ")");
  }

  TokenCursor query() {
    return statement.over(tokens);
  }

  private Splice add(Token.Kind kind, String value, Span span) {
    return typed(new Token(kind, value, span, true));
  }
}
