package planwalk.datasets.script;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import planwalk.planner.sql.Token;

/**
 * One statement of a script, being edited token by token. The space between its tokens stays, so an
 * error in the edited text is still on the line that the file has it on.
 */
final class Sentence {
  private final String script;
  private final long line;
  private final List<Token> tokens;
  private final Map<Integer, String> edits = new HashMap<>();

  /** The tokens are followed by one that ends the statement, which stands for all beyond it. */
  Sentence(String script, long line, List<Token> tokens) {
    this.script = script;
    this.line = line;
    this.tokens = tokens;
  }

  long line() {
    return line;
  }

  int size() {
    return tokens.size() - 1;
  }

  Token get(int at) {
    return tokens.get(at < 0 ? size() : Math.min(at, size()));
  }

  /** Whether these words stand from here on. Each may give alternatives, as {@code "a|b"}. */
  boolean has(int at, String... words) {
    for (int i = 0; i < words.length; i++) {
      Token token = get(at + i);
      if (words[i].contains("|") ? !token.isAny(words[i].split("\\|")) : !token.is(words[i])) {
        return false;
      }
    }
    return true;
  }

  /** The position after these words if they stand here, and otherwise this one. */
  int past(int at, String... words) {
    return has(at, words) ? at + words.length : at;
  }

  /** Where these words first stand in a stretch, outside any brackets in it, or else its end. */
  int find(int from, int to, String... words) {
    int at = from;
    while (at < to && !has(at, words)) {
      at = next(at);
    }
    return Math.min(at, to);
  }

  boolean contains(String... words) {
    return find(0, size(), words) < size();
  }

  /** The position after this token, or after the whole bracket that it opens. */
  int next(int at) {
    int depth = 0;
    int end = at;
    do {
      depth += get(end).is("(") ? 1 : get(end).is(")") ? -1 : 0;
      end++;
    } while (depth > 0 && end < size());
    return end;
  }

  /** The position of the last part of a name such as {@code public.student}. */
  int lastPart(int at) {
    return has(at + 1, ".") ? lastPart(at + 2) : at;
  }

  /** Drops the schema from the name that starts here, and returns the position of what is left. */
  int unqualify(int at) {
    drop(at, lastPart(at));
    return lastPart(at);
  }

  void drop(int from, int to) {
    IntStream.range(from, Math.min(to, size())).forEach(at -> edits.put(at, ""));
  }

  void replace(int from, int to, String sql) {
    drop(from, to);
    edits.put(from, sql);
  }

  void append(int at, String sql) {
    edits.put(at, spelling(at) + sql);
  }

  String sql() {
    return sql(0, size());
  }

  /** The edited text of a stretch. */
  String sql(int from, int to) {
    StringBuilder sql = new StringBuilder();
    for (int at = from; at < Math.min(to, size()); at++) {
      if (at > from) {
        sql.append(script, get(at - 1).span().end(), get(at).span().start());
      }
      sql.append(spelling(at));
    }
    return sql.toString();
  }

  private String spelling(int at) {
    String edited = edits.get(at);
    return edited != null ? edited : script.substring(get(at).span().start(), get(at).span().end());
  }
}
