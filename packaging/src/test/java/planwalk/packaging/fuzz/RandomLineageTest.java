package planwalk.packaging.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.findings.Findings;
import planwalk.planner.lineage.Lineage;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.lineage.Verdict;
import planwalk.planner.lineage.Verdict.Kind;
import planwalk.planner.lineage.Whereabouts;
import planwalk.planner.lineage.Whereabouts.Trail;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;

/**
 * Asks both questions about every row of random queries. Following rows forwards and backwards are
 * separate derivations, so each checks the other. Set fuzz.count and fuzz.seed to vary it.
 */
class RandomLineageTest {
  private static final int QUERIES_PER_TABLES = 10;
  private static final int MOST_RESULT_ROWS = 12;
  private static final List<Settings> SETTINGS =
      List.of(
          Settings.DEFAULTS,
          Settings.CLASSROOM,
          Settings.CLASSROOM.with("join_strategy", "sort_merge"),
          Settings.DEFAULTS.with("semantics", "spark"));

  private final Map<Kind, Integer> endings = new EnumMap<>(Kind.class);
  private final List<String> unanswered = new ArrayList<>();

  @Test
  void everyAbsentRowHasAnOperatorToBlameAndEveryOtherIsInSomeResultRowsLineage() {
    Dice dice = new Dice(Long.getLong("fuzz.seed", 1));
    RandomQueries queries = new RandomQueries(dice);
    int count = Integer.getInteger("fuzz.count", 60);
    Tables tables = Tables.draw(dice);
    for (int n = 1; n <= count; n++) {
      String script =
          Tables.creation("TABLE") + tables.insertion() + queries.next().sql(Dialect.POSTGRES);
      try {
        check(script, SETTINGS.get(n % SETTINGS.size()));
      } catch (RuntimeException fault) {
        throw new AssertionError(script, fault);
      }
      tables = n % QUERIES_PER_TABLES == 0 ? Tables.draw(dice) : tables;
    }
    assertThat(endings)
        .containsKeys(Kind.ARRIVED, Kind.FILTERED, Kind.NO_PARTNER, Kind.ONLY_TESTED);
    // A LIMIT can hide rows that would fail, and then their way cannot be run.
    assertThat(unanswered)
        .hasSizeLessThanOrEqualTo(count / 100)
        .allMatch(it -> it.contains("a run that fails") && it.contains("LIMIT"));
  }

  private void check(String script, Settings settings) {
    Session session = new Session(new Catalog(List.of()), settings);
    List<Statement> statements = Script.split(script);
    statements
        .subList(0, statements.size() - 1)
        .forEach(it -> session.execute(it, new Cancellation()));
    Walk walk;
    try {
      walk = session.walk(statements.getLast(), new Cancellation());
    } catch (SqlException refused) {
      return;
    }
    int resultRows = walk.outcome().result().rowCount();
    if (walk.outcome().error().isPresent() || resultRows > MOST_RESULT_ROWS) {
      return;
    }
    assertThat(Findings.of(walk, new Cancellation()))
        .noneMatch(it -> it.kind() == planwalk.planner.findings.Finding.Kind.CROSS_JOIN);
    RowTracer tracer = new RowTracer(walk, new Cancellation());
    Set<String> makings = new TreeSet<>();
    for (int row = 0; row < resultRows; row++) {
      switch (tracer.whyHere(row)) {
        case Lineage.Unknown unknown -> {
          unanswered.add(unknown.reason() + " " + script);
          return;
        }
        case Lineage.Traced traced ->
            traced.sources().stream()
                .filter(source -> !source.onlyTested())
                .forEach(
                    it -> it.numbers().forEach(number -> makings.add(it.table().name() + number)));
      }
    }
    Set<String> arrivals = new TreeSet<>();
    for (Table table : session.catalog().tables()) {
      for (int row = 0; row < table.rowCount(); row++) {
        Whereabouts answer = tracer.whyMissing(table, row);
        assertThat(answer.trails().isEmpty())
            .as(script)
            .isEqualTo(!isScanned(table, walk.planning().chosen().plan()));
        for (Trail trail : answer.trails()) {
          Verdict end = trail.end();
          endings.merge(end.kind(), 1, Integer::sum);
          assertThat(walk.planning().outline().find(end.operator().id())).as(script).isPresent();
          if (end.kind() == Kind.UNKNOWN) {
            unanswered.add(end.sentence() + " " + script);
            return;
          } else if (end.kind() == Kind.ARRIVED) {
            arrivals.add(table.name() + row);
          }
        }
      }
    }
    assertThat(arrivals).as(script).isEqualTo(makings);
  }

  private static boolean isScanned(Table table, Plan plan) {
    return Plans.nodes(plan)
        .anyMatch(node -> node instanceof Plan.Scan it && it.table().equals(table));
  }
}
