package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.List;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Planning;

/** From the SQL text to the physical plan, once the statistics are known and the JVM is warm. */
final class PlanningTime {
  private static final int WARM_UP_ROUNDS = 30;
  private static final Stopwatch STOPWATCH = new Stopwatch(21);

  private PlanningTime() {}

  static void run(Tpch tpch, List<Query> queries) throws SQLException {
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      queries.forEach(query -> plan(tpch, query));
    }
    Report report = new Report("planning ms");
    for (Query query : queries) {
      report.add(query.name(), STOPWATCH.medians(() -> plan(tpch, query)));
    }
    report.finish();

    Report wide = new Report("planning ms", "described ms");
    for (Query query : WideJoins.all()) {
      wide.add(
          query.name(),
          new Stopwatch(3).medians(() -> plan(tpch, query), () -> plan(tpch, query).choices()));
    }
    wide.finish();
  }

  private static Planning plan(Tpch tpch, Query query) {
    return tpch.session().plan(Statement.of(query.sql()));
  }
}
