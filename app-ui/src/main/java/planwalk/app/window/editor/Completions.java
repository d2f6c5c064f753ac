package planwalk.app.window.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.table.Table;
import planwalk.planner.outline.Words;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/**
 * The table and column names that fit at the caret. It works on tokens, because text that is being
 * typed seldom parses.
 *
 * @param word the text that a chosen name replaces
 * @param eager whether to offer the names without being asked
 */
public record Completions(Span word, List<Name> names, boolean eager) {
  public static final Completions NONE = new Completions(Span.NONE, List.of(), false);

  /** A name, and a few words on what it names. */
  public record Name(String name, String detail) {
    /** The name as it must be typed. */
    public String sql() {
      return Keywords.quoted(name);
    }
  }

  /** A table in a FROM clause, under the name that the statement gives it. */
  private record Source(String alias, Table table) {}

  public static Completions at(String text, int caret, List<Table> tables) {
    List<Token> all = SqlLexer.tokens(text);
    Optional<Token> touched =
        all.stream().filter(token -> token.span().contains(caret - 1)).findAny();
    if (touched.filter(token -> !takesCompletion(token)).isPresent()) {
      return NONE;
    }
    Span word =
        touched
            .filter(token -> token.kind() == Token.Kind.WORD)
            .map(Token::span)
            .orElse(new Span(caret, caret));
    List<Token> statement = statementAround(word.start(), all);
    List<Token> before =
        statement.stream().takeWhile(token -> token.span().end() <= word.start()).toList();
    if (before.isEmpty() || endsValue(before.getLast()) || before.getLast().is("as")) {
      return NONE;
    }
    String typed = text.substring(word.start(), caret).toLowerCase(Locale.ROOT);
    List<Name> names =
        candidates(before, sources(statement, tables), tables)
            .filter(name -> name.name().toLowerCase(Locale.ROOT).startsWith(typed))
            .distinct()
            .toList();
    // After a whole word, Enter means a new line.
    boolean whole =
        Keywords.isKeyword(typed) || names.stream().anyMatch(name -> name.name().equals(typed));
    return new Completions(word, names, !whole && (!typed.isEmpty() || before.getLast().is(".")));
  }

  private static boolean takesCompletion(Token token) {
    return token.kind() == Token.Kind.WORD || token.kind() == Token.Kind.SYMBOL;
  }

  /** Only a keyword, an operator or a new alias can follow a value. */
  private static boolean endsValue(Token token) {
    return token.is(")") || (token.kind() != Token.Kind.SYMBOL && !token.isKeyword());
  }

  private static List<Token> statementAround(int offset, List<Token> all) {
    List<Token> statement = new ArrayList<>();
    for (Token token : all) {
      if (token.is(";") && token.span().start() >= offset) {
        break;
      } else if (token.is(";")) {
        statement.clear();
      } else if (token.kind() != Token.Kind.COMMENT) {
        statement.add(token);
      }
    }
    return statement;
  }

  private static Stream<Name> candidates(
      List<Token> before, List<Source> sources, List<Table> tables) {
    if (tableFollows(before)) {
      return tables.stream()
          .map(table -> new Name(table.name(), Words.count(table.rowCount(), "row")));
    }
    // The select list is often typed before its FROM clause.
    List<Source> visible =
        sources.isEmpty()
            ? tables.stream().map(table -> new Source(table.name(), table)).toList()
            : sources;
    if (before.getLast().is(".") && before.size() > 1) {
      String qualifier = before.get(before.size() - 2).value();
      return visible.stream()
          .filter(source -> source.alias().equals(qualifier))
          .flatMap(Completions::columns);
    }
    return Stream.concat(
        visible.stream().flatMap(Completions::columns),
        visible.stream().map(source -> new Name(source.alias(), "table " + source.table().name())));
  }

  private static Stream<Name> columns(Source source) {
    return source.table().fields().stream()
        .map(field -> new Name(field.name(), source.table().name() + " · " + field.type()));
  }

  private static List<Source> sources(List<Token> statement, List<Table> tables) {
    List<Source> sources = new ArrayList<>();
    for (int i = 1; i < statement.size(); i++) {
      for (Table table : tables) {
        if (statement.get(i).value().equals(table.name())
            && tableFollows(statement.subList(0, i))) {
          int next = i + 1 < statement.size() && statement.get(i + 1).is("as") ? i + 2 : i + 1;
          boolean aliased = next < statement.size() && statement.get(next).isName();
          sources.add(new Source(aliased ? statement.get(next).value() : table.name(), table));
        }
      }
    }
    return sources;
  }

  private static boolean tableFollows(List<Token> before) {
    Token last = before.getLast();
    return last.isAny("from", "join", "into", "table")
        || (last.is(".") && before.size() > 1 && before.get(before.size() - 2).is("public"))
        || (last.is(",") && endsInFromClause(before));
  }

  private static boolean endsInFromClause(List<Token> before) {
    int depth = 0;
    for (Token token : before.reversed()) {
      depth += token.is(")") ? 1 : token.is("(") ? -1 : 0;
      if (depth < 0 || (depth == 0 && token.isAny("select", "from", "by", "values"))) {
        return token.is("from");
      }
    }
    return false;
  }
}
