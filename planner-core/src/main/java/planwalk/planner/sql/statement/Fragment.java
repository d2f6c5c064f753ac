package planwalk.planner.sql.statement;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/** An expression, a list of tables or a query within a statement, for the binder to read. */
public record Fragment(TokenCursor statement, List<Token> tokens) {
  Span span() {
    return tokens.getFirst().span().union(tokens.getLast().span());
  }

  public String text() {
    return statement.text(span());
  }
}
