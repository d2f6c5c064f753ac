package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.List;
import planwalk.packaging.DuckDb;
import planwalk.packaging.bench.Workload.Query;

/** Planwalk beside DuckDB. A time reaches from the SQL text to the last boxed row. */
final class Race {
  private Race() {}

  static boolean run(Tpch tpch, List<Query> queries, Stopwatch stopwatch) throws SQLException {
    try (DuckDb duckDb = tpch.copyToDuckDb()) {
      System.out.println("DuckDB is " + duckDb.version() + ". Planning is included.");
      Report report = new Report("Planwalk ms", "DuckDB ms", "ratio");
      for (Query query : queries) {
        String sql = query.sql();
        if (!report.agree(query.name(), tpch.rows(sql), duckDb.query(sql))) {
          return false;
        }
        double[] ms = stopwatch.medians(() -> tpch.rows(sql), () -> duckDb.query(sql));
        report.add(query.name(), ms[0], ms[1], ms[0] / ms[1]);
      }
      report.finish();
      return true;
    }
  }
}
