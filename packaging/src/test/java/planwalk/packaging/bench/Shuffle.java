package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.session.Statement;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;
import planwalk.planner.walk.Choice;

/** Times each query as written and with its FROM lists shuffled, which should change little. */
final class Shuffle {
  private static final int SHUFFLES = 4;

  private Shuffle() {}

  /** Whether every shuffle gave the same answer. */
  static boolean run(Tpch tpch, List<Query> queries, Stopwatch stopwatch) throws SQLException {
    Report report = new Report("FROM orders", "plans", "fastest ms", "slowest ms", "ratio");
    boolean isRight = true;
    for (Query query : queries) {
      List<String> forms = forms(query.sql());
      List<List<Object>> expected = tpch.rows(query.sql());
      for (String form : forms.subList(1, forms.size())) {
        isRight &= report.agree(query.name(), tpch.rows(form), expected);
      }
      Stopwatch.Work[] works =
          forms.stream()
              .map(form -> (Stopwatch.Work) () -> tpch.run(form))
              .toArray(Stopwatch.Work[]::new);
      DoubleSummaryStatistics times = Arrays.stream(stopwatch.medians(works)).summaryStatistics();
      report.add(
          query.name(),
          forms.size(),
          (double) plans(tpch, forms),
          times.getMin(),
          times.getMax(),
          times.getMax() / times.getMin());
    }
    report.finish();
    return isRight;
  }

  /** The query itself, and then its shuffles that differ. */
  static List<String> forms(String sql) {
    return Stream.concat(
            Stream.of(sql),
            IntStream.range(0, SHUFFLES).mapToObj(seed -> shuffled(sql, new Random(seed * 7919L))))
        .distinct()
        .toList();
  }

  /** How many plans the forms get, told apart by each join's algorithm and sizes. */
  static long plans(Tpch tpch, List<String> forms) {
    return forms.stream()
        .map(
            form ->
                tpch.session().plan(Statement.of(form)).choices().stream()
                    .filter(Choice.Algorithm.class::isInstance)
                    .map(it -> way((Choice.Algorithm) it))
                    .sorted()
                    .toList())
        .distinct()
        .count();
  }

  private static String way(Choice.Algorithm join) {
    return "%s %d %d"
        .formatted(
            join.winner().algorithm(),
            join.input(join.winner().held()).rows(),
            join.input(join.winner().held().other()).rows());
  }

  /** Shuffles the last list first, so that one inside another has been done before it moves. */
  private static String shuffled(String sql, Random random) {
    String text = sql;
    for (Token from : SqlLexer.tokens(sql).reversed()) {
      if (from.is("from")) {
        int start = from.span().end();
        text = text.substring(0, start) + withFirstListShuffled(text.substring(start), random);
      }
    }
    return text;
  }

  private static String withFirstListShuffled(String text, Random random) {
    List<String> items = new ArrayList<>();
    int start = 0;
    int end = text.length();
    int depth = 0;
    for (Token token : SqlLexer.tokens(text)) {
      if (depth == 0 && token.isAny(")", ";", "where", "group", "order", "limit")) {
        end = token.span().start();
        break;
      }
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 0 && token.is(",")) {
        items.add(text.substring(start, token.span().start()));
        start = token.span().end();
      }
    }
    items.add(text.substring(start, end));
    List<String> written = List.copyOf(items);
    Collections.shuffle(items, random);
    if (items.equals(written)) {
      return text;
    }
    return " " + String.join(", ", items) + " " + text.substring(end);
  }
}
