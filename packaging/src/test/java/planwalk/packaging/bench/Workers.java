package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.List;
import planwalk.packaging.Answers;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.session.Reply;
import planwalk.planner.settings.Setting;

/** Queries on four workers and on one: their answers, their time and their traffic. */
final class Workers {
  private Workers() {}

  /** Whether every answer is the same on both. */
  static boolean run(Tpch one, List<Query> queries, Stopwatch stopwatch) throws SQLException {
    Tpch four = one.with(Setting.WORKERS, "4");
    Report report = new Report("1 worker, ms", "4 workers, ms", "ratio", "rows moved");
    for (Query query : queries) {
      String sql = query.sql();
      Reply.Rows reply = four.run(sql);
      if (!report.agree(query.name(), Answers.rows(reply.result()), one.rows(sql))) {
        return false;
      }
      double[] ms = stopwatch.medians(() -> one.run(sql), () -> four.run(sql));
      report.add(query.name(), ms[0], ms[1], ms[1] / ms[0], (double) reply.stats().rowsExchanged());
    }
    report.finish();
    return true;
  }
}
