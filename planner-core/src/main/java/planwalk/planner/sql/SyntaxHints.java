package planwalk.planner.sql;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.planner.sql.Token.Kind;

/** Advice for the slips that commonly lie behind a syntax error. */
final class SyntaxHints {
  private static final List<String> OFTEN_MISTYPED =
      List.of(
          """
          select from where group order having limit offset join left right inner outer union
          distinct between like exists values create table insert into drop show reset with when
          then else desc null"""
              .split("\\s+"));

  private static final String QUOTES = "Use straight quotes: 'text' for a value, \"x\" for a name.";

  private static final Map<String, String> BY_SYMBOL =
      Map.of(
          "==", "SQL compares with a single =.",
          "&&", "SQL writes this as AND.",
          "`", "A name is quoted with double quotes.",
          "‘", QUOTES,
          "’", QUOTES,
          "“", QUOTES,
          "”", QUOTES);

  private SyntaxHints() {}

  /** A hint for an error at the cursor's next token. */
  static Optional<String> explain(TokenCursor cursor) {
    Token token = cursor.peek();
    Token before = cursor.peek(-1);
    if (token.kind() == Kind.SYMBOL && BY_SYMBOL.containsKey(token.value())) {
      return Optional.of(BY_SYMBOL.get(token.value()));
    }
    if (followsMinus(cursor)) {
      return Optional.of("MINUS is Oracle's word. Standard SQL writes EXCEPT.");
    }
    if (before.is(",") && (cursor.atEnd() || token.isAny(")", "from", "where", "group", "order"))) {
      return Optional.of("Remove the comma before it, or add what should follow the comma.");
    }
    if (before.isAny("group", "order") && cursor.peek(-2).kind() != Kind.SYMBOL) {
      return Optional.of(upper(before.value()) + " is followed by BY.");
    }
    // A mistyped keyword reads as an alias, so the parser often stops one token later.
    return mistyped(cursor, before).or(() -> mistyped(cursor, token)).or(() -> misplaced(cursor));
  }

  /** MINUS can pass for an alias, with a list of columns, so the parser may stop after it. */
  private static boolean followsMinus(TokenCursor cursor) {
    return IntStream.rangeClosed(-2, 0)
        .anyMatch(
            at ->
                cursor.peek(at).is("minus")
                    && cursor.peek(at + 1).isAny("select", "values", "all", "("));
  }

  private static Optional<String> mistyped(TokenCursor cursor, Token token) {
    if (token.kind() != Kind.WORD || token.isKeyword() || token.value().equals("orders")) {
      return Optional.empty();
    }
    return Spelling.nearest(token.value(), OFTEN_MISTYPED, token.value().length() > 5 ? 2 : 1)
        .map(
            word ->
                "Perhaps you meant "
                    + upper(word)
                    + " for \""
                    + cursor.excerpt(token.span())
                    + "\".");
  }

  private static Optional<String> misplaced(TokenCursor cursor) {
    Token token = cursor.peek();
    Token before = cursor.peek(-1);
    if (token.isAny("where", "group", "having", "order") && !before.isKeyword()) {
      return before.kind() == Kind.SYMBOL && !before.is(")")
          ? Optional.empty()
          : Optional.of(
              "Clauses come in this order: SELECT, FROM, WHERE, GROUP BY, HAVING, ORDER BY, LIMIT.");
    }
    if (token.isAny("select", "create", "insert") && cursor.position() > 0) {
      return Optional.of("A subquery goes in brackets, and a semicolon ends a statement.");
    }
    if (token.isAny("user", "order", "group", "table", "end", "desc", "check", "column")) {
      return Optional.of(
          "%s is a reserved word. To use it as a name, write \"%s\"."
              .formatted(upper(token.value()), token.value()));
    }
    return Optional.empty();
  }

  private static String upper(String word) {
    return word.toUpperCase(Locale.ROOT);
  }
}
