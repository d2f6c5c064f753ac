package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;
import planwalk.lessons.format.Ask;
import planwalk.lessons.sql.Differences;
import planwalk.lessons.stage.Staged;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;
import planwalk.planner.whatif.JoinName;
import planwalk.planner.whatif.SupposedIndexes;
import planwalk.planner.whatif.Tweak;
import planwalk.planner.whatif.WhatIf;
import planwalk.planner.whatif.WhatIfSql;

/** The ways in which a goal might be reached, those with the fewest changes first. */
record GoalSearch(Ask.Goal goal, Staged staged) {
  private static final int MOST_CHANGES = 3;

  /** Statements to run first, and the query to run after them. */
  private record Attempt(String before, String query) {}

  /** A statement, or another text for the query. */
  private record Change(String sql, boolean isQuery) {
    Attempt applyTo(Attempt attempt) {
      return isQuery
          ? new Attempt(attempt.before, sql)
          : new Attempt(attempt.before + sql + ";\n", attempt.query);
    }
  }

  Stream<String> scripts() {
    List<List<Change>> knobs = knobs();
    Attempt start = new Attempt("", staged.query().text());
    return IntStream.rangeClosed(1, MOST_CHANGES)
        .boxed()
        .flatMap(changes -> turn(knobs, changes, start))
        .map(it -> it.before + it.query + ";");
  }

  private static Stream<Attempt> turn(List<List<Change>> knobs, int changes, Attempt soFar) {
    if (changes == 0) {
      return Stream.of(soFar);
    }
    return IntStream.range(0, knobs.size())
        .boxed()
        .flatMap(
            i ->
                knobs.get(i).stream()
                    .flatMap(
                        it ->
                            turn(
                                knobs.subList(i + 1, knobs.size()),
                                changes - 1,
                                it.applyTo(soFar))));
  }

  /** Each knob is some changes that exclude one another. */
  private List<List<Change>> knobs() {
    List<List<Change>> knobs = new ArrayList<>();
    // A goal that allows hints is there to teach them, so an answer with one is found first.
    if (goal.means().contains(Ask.Means.HINTS)) {
      knobs.add(
          Stream.concat(hinted(), reordered()).map(query -> new Change(query, true)).toList());
    }
    for (Ask.Dial dial : goal.settings()) {
      knobs.add(
          dial.values().stream()
              .filter(value -> !value.equals(staged.walk().settings().show(dial.setting())))
              .map(value -> new Change(Differences.set(dial.setting(), value), false))
              .toList());
    }
    if (goal.means().contains(Ask.Means.INDEXES)) {
      knobs.addAll(forEachTable("CREATE INDEX ON %s (%s)", "CREATE CLUSTERED INDEX ON %s (%s)"));
    }
    if (goal.means().contains(Ask.Means.PLACEMENT)) {
      knobs.addAll(
          forEachTable(
              "ALTER TABLE %s SET DISTRIBUTED BY (%s)",
              "ALTER TABLE %s SET DISTRIBUTED REPLICATED"));
    }
    return knobs;
  }

  /** Each pattern takes a table, and one of its columns that the query reads. */
  private List<List<Change>> forEachTable(String... patterns) {
    List<Tweak.NewIndex> columns = new SupposedIndexes(whatIf()).columns();
    return columns.stream()
        .map(Tweak.NewIndex::table)
        .distinct()
        .map(
            table ->
                columns.stream()
                    .filter(it -> it.table().equals(table))
                    .flatMap(
                        it ->
                            Stream.of(patterns)
                                .map(
                                    sql ->
                                        sql.formatted(
                                            Keywords.quoted(table), Keywords.quoted(it.column()))))
                    .distinct()
                    .map(sql -> new Change(sql, false))
                    .toList())
        .toList();
  }

  /** The query without its hints, and with each algorithm and side for each join. */
  private Stream<String> hinted() {
    BoundQuery chosen = staged.walk().planning().chosen();
    List<String> queries = new ArrayList<>(List.of(withoutHints()));
    for (Plan.Join join : JoinName.joins(chosen)) {
      for (JoinAlgorithm algorithm : JoinAlgorithm.values()) {
        try {
          WhatIf pinned = whatIf().pinning(chosen, join, algorithm);
          Stream.concat(
                  Stream.of(pinned),
                  Arrays.stream(Side.values()).map(side -> pinned.holding(chosen, join, side)))
              .forEach(it -> queries.add(new WhatIfSql(it).script(staged.walk().settings())));
        } catch (SqlException noHintNamesThisJoin) {
          break;
        }
      }
    }
    return queries.stream().distinct();
  }

  /** The query with each pair of its tables joined first. */
  private Stream<String> reordered() {
    List<String> names =
        staged.walk().planning().chosen().hints().names().values().stream()
            .distinct()
            .sorted()
            .map(Keywords::quoted)
            .toList();
    String query = withoutHints();
    List<String> queries = new ArrayList<>();
    for (Token token : SqlLexer.tokens(query)) {
      if (names.size() > 2 && queries.isEmpty() && token.value().equalsIgnoreCase("select")) {
        for (int first = 0; first < names.size(); first++) {
          for (String second : names.subList(first + 1, names.size())) {
            String hint = " /*+ joinOrder(%s, %s) */".formatted(names.get(first), second);
            queries.add(new StringBuilder(query).insert(token.span().end(), hint).toString());
          }
        }
      }
    }
    return queries.stream();
  }

  private String withoutHints() {
    StringBuilder query = new StringBuilder(staged.query().text());
    SqlLexer.tokens(query.toString()).reversed().stream()
        .filter(GoalRules::isHint)
        .forEach(hint -> query.replace(hint.span().start(), hint.span().end(), " "));
    return query.toString();
  }

  private WhatIf whatIf() {
    return new WhatIf(staged.walk(), staged.catalog(), staged.query().span());
  }
}
