package planwalk.datasets.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** Cuts a script as psql does: into statements, backslash commands, and the rows after a COPY. */
final class ScriptCursor {
  private final String text;
  private int offset;
  private long line = 1;

  ScriptCursor(String text) {
    this.text = text;
  }

  double share() {
    return (double) offset / Math.max(1, text.length());
  }

  /** The number of the line that {@link #nextLine} gives. */
  long line() {
    return line;
  }

  /** The next statement. A backslash command ends with its line. */
  @Nullable Sentence next() {
    SqlLexer lexer = SqlLexer.from(text, offset);
    List<Token> tokens = new ArrayList<>();
    while (true) {
      Token token = lexer.next();
      boolean isEnd = token.kind() == Token.Kind.END;
      if (tokens.isEmpty() && isEnd) {
        return null;
      } else if (tokens.isEmpty() && token.is("\\")) {
        return command(token.span().start());
      } else if (isEnd || (token.is(";") && !tokens.isEmpty())) {
        tokens.add(new Token(Token.Kind.END, "", token.span(), true));
        advanceTo(tokens.getFirst().span().start());
        Sentence sentence = new Sentence(text, line, tokens);
        advanceTo(token.span().end());
        return sentence;
      } else if (!token.is(";") && (token.kind() != Token.Kind.COMMENT || !token.closed())) {
        tokens.add(token);
      }
    }
  }

  private Sentence command(int start) {
    advanceTo(start);
    String command = text.substring(start, endOfLine());
    List<Token> tokens = new ArrayList<>(SqlLexer.tokens(command));
    tokens.removeIf(token -> token.is(";") || token.kind() == Token.Kind.COMMENT);
    tokens.add(new Token(Token.Kind.END, "", Span.NONE, true));
    offset += command.length();
    return new Sentence(command, line, tokens);
  }

  /** The rest of the current line, or null at the end of the script. */
  @Nullable String nextLine() {
    if (offset == text.length()) {
      return null;
    }
    int end = endOfLine();
    String rest = text.substring(offset, end);
    advanceTo(Math.min(text.length(), end + 1));
    return rest.endsWith("\r") ? rest.substring(0, rest.length() - 1) : rest;
  }

  private int endOfLine() {
    int end = text.indexOf('\n', offset);
    return end < 0 ? text.length() : end;
  }

  private void advanceTo(int end) {
    for (; offset < end; offset++) {
      line += text.charAt(offset) == '\n' ? 1 : 0;
    }
  }
}
