package planwalk.planner.sql.parse;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/** PostgreSQL's query syntax that is refused by name, rather than as a syntax error. */
final class UnsupportedSyntax {
  private static final Map<String, List<Phrase>> BY_FIRST_WORD =
      Stream.of(
              phrase("group by distinct", "GROUP BY DISTINCT"),
              phrase("search depth first", "SEARCH"),
              phrase("search breadth first", "SEARCH"),
              phrase("within group", "WITHIN GROUP"),
              phrase("with ties", "FETCH WITH TIES"),
              phrase("with ordinality", "WITH ORDINALITY"),
              phrase("for update", "FOR UPDATE"),
              phrase("for share", "FOR SHARE"),
              phrase("into", "SELECT INTO"),
              phrase("returning", "RETURNING"),
              phrase("on conflict", "ON CONFLICT"),
              phrase("similar to", "SIMILAR TO"),
              phrase("at time zone", "AT TIME ZONE"),
              phrase("collate", "COLLATE"),
              phrase("overlaps", "OVERLAPS"),
              phrase("placing", "OVERLAY"),
              phrase("tablesample", "TABLESAMPLE"),
              phrase("default", "DEFAULT"),
              phrase("array", "an array"),
              phrase("[", "an array"),
              phrase("$", "a parameter"),
              phrase("current_time", "CURRENT_TIME"),
              phrase("localtime", "LOCALTIME"),
              phrase("current_user", "CURRENT_USER"),
              phrase("session_user", "SESSION_USER"))
          .collect(Collectors.groupingBy(phrase -> phrase.words.getFirst()));

  private UnsupportedSyntax() {}

  /** Refuses what comes next if it is one of these. */
  static void check(TokenCursor cursor) {
    Token first = cursor.peek();
    for (Phrase phrase : BY_FIRST_WORD.getOrDefault(first.value(), List.of())) {
      if (cursor.at(phrase.words.toArray(String[]::new))) {
        Token last = cursor.peek(phrase.words.size() - 1);
        throw SqlException.unsupported(phrase.feature)
            .at(last.is("(") ? first.span() : first.span().union(last.span()));
      }
    }
    if (first.is("cycle") && cursor.peek(-1).is(")") && cursor.peek(2).is("set")) {
      throw SqlException.unsupported("CYCLE").at(first.span());
    }
  }

  private static Phrase phrase(String words, String feature) {
    return new Phrase(List.of(words.split(" ")), feature);
  }

  private record Phrase(List<String> words, String feature) {}
}
