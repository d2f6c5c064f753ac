package planwalk.planner.session;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** Splits a text into statements. */
public final class Script {
  private Script() {}

  /**
   * The statements between semicolons, less the space and comments around them. Empty ones are left
   * out. This never fails: a faulty statement is reported when it is run.
   */
  public static List<Statement> split(String text) {
    List<Statement> statements = new ArrayList<>();
    SqlLexer lexer = new SqlLexer(text, 0);
    Span span = Span.NONE;
    Token token;
    do {
      token = lexer.next();
      if (token.is(";") || token.kind() == Token.Kind.END) {
        if (span.isKnown()) {
          statements.add(new Statement(text, span));
        }
        span = Span.NONE;
      } else if (token.kind() != Token.Kind.COMMENT || !token.closed()) {
        span = span.union(token.span());
      }
    } while (token.kind() != Token.Kind.END);
    return statements;
  }
}
