package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.List;
import planwalk.packaging.bench.Workload.Query;

/** Queries over ten times the rows. A subquery that ran for each row would cost 100×. */
final class Scaling {
  private Scaling() {}

  static void run(Tpch tenth, Tpch whole, List<Query> queries, Stopwatch stopwatch)
      throws SQLException {
    tenth.warmUp(queries);
    Report report = new Report("a tenth, ms", "all, ms", "ratio", "of rows read");
    for (Query query : queries) {
      String sql = query.sql();
      double[] ms = stopwatch.medians(() -> tenth.run(sql), () -> whole.run(sql));
      report.add(query.name(), ms[0], ms[1], ms[1] / ms[0], growthOfRowsRead(tenth, whole, sql));
    }
    report.finish();
  }

  static double growthOfRowsRead(Tpch tenth, Tpch whole, String sql) {
    return (double) whole.run(sql).stats().rowsRead() / tenth.run(sql).stats().rowsRead();
  }
}
