package planwalk.app.cli;

import planwalk.executor.error.SqlException;
import planwalk.planner.session.Position;

/**
 * An error as psql would show it.
 *
 * <pre>
 * ERROR 42703 at line 1, column 8: column "nme" does not exist
 * LINE 1: SELECT nme FROM student
 *                ^^^
 * HINT: Perhaps you meant "name".
 * </pre>
 */
final class ErrorText {
  /** How much of a long line is shown on each side of the error's start. */
  private static final int CONTEXT = 60;

  private ErrorText() {}

  static String of(SqlException error) {
    return "ERROR " + error.state().code() + ": " + error.getMessage() + hint(error);
  }

  /** The error with its place in this text, if it has one. */
  static String of(SqlException error, String sql) {
    if (!error.span().isKnown()) {
      return of(error);
    }
    int start = Math.min(error.span().start(), sql.length());
    Position at = Position.of(sql, start);
    int lineStart = sql.offsetByCodePoints(start, 1 - at.column());
    String before = sql.substring(lineStart, start).replace('\t', ' ');
    String after = sql.substring(start).lines().findFirst().orElse("").replace('\t', ' ');
    if (before.length() > CONTEXT) {
      before = "…" + before.substring(before.length() - CONTEXT);
    }
    if (after.length() > CONTEXT) {
      after = after.substring(0, CONTEXT) + "…";
    }
    String lead = "LINE " + at.line() + ": " + TerminalText.visible(before);
    String marked = after.substring(0, Math.min(error.span().length(), after.length()));
    return String.join(
            "\n",
            "ERROR %s at line %s, column %s: %s"
                .formatted(error.state().code(), at.line(), at.column(), error.getMessage()),
            lead + TerminalText.visible(after),
            " ".repeat(TerminalText.width(lead))
                + "^".repeat(Math.max(1, TerminalText.width(marked))))
        + hint(error);
  }

  private static String hint(SqlException error) {
    return error.hint().map(hint -> "\nHINT: " + hint).orElse("");
  }
}
