package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.List;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.settings.Setting;

/** How many times as fast all threads are as one. */
final class Threads {
  private Threads() {}

  static void run(Tpch all, List<Query> queries, Stopwatch stopwatch) throws SQLException {
    Tpch one = all.with(Setting.THREADS, "1");
    all.warmUp(queries);
    Report report = new Report("one, ms", "all, ms", "speed-up");
    for (Query query : queries) {
      double[] ms = stopwatch.medians(() -> one.run(query.sql()), () -> all.run(query.sql()));
      report.add(query.name(), ms[0], ms[1], ms[0] / ms[1]);
    }
    report.finish();
  }
}
