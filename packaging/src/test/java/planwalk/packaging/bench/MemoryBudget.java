package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.List;
import planwalk.packaging.Answers;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.explain.Stats;
import planwalk.planner.session.Reply;
import planwalk.planner.settings.Setting;

/** Queries within a memory limit: their answers, their time, and what they really hold. */
final class MemoryBudget {
  private static final double MEGABYTE = 1 << 20;

  private MemoryBudget() {}

  /** Whether every answer is the same within the limit, and every peak_bytes keeps to it. */
  static boolean run(Tpch free, List<Query> queries, String limit, Stopwatch stopwatch)
      throws SQLException {
    Tpch limited = free.with(Setting.MEMORY_LIMIT, limit);
    long limitBytes = limited.session().settings().runOptions().memoryLimit();
    System.out.printf(
        "With memory_limit = %s. The heap is the most found live during a run, above the tables.%n",
        limit);
    Report report =
        new Report(
            "free, ms",
            "limited, ms",
            "ratio",
            "pages spilled",
            "peak_bytes MB",
            "heap MB",
            "free heap MB");
    boolean kept = true;
    for (Query query : queries) {
      String sql = query.sql();
      Reply.Rows reply = limited.run(sql);
      if (!report.agree(query.name(), Answers.rows(reply.result()), free.rows(sql))) {
        return false;
      }
      double[] ms = stopwatch.medians(() -> free.run(sql), () -> limited.run(sql));
      Stats stats = reply.stats();
      kept &= stats.peakBytes() <= limitBytes;
      report.add(
          query.name(),
          ms[0],
          ms[1],
          ms[1] / ms[0],
          (double) stats.pageWrites(),
          stats.peakBytes() / MEGABYTE,
          LiveHeap.mostDuring(() -> limited.run(sql), ms[1]) / MEGABYTE,
          LiveHeap.mostDuring(() -> free.run(sql), ms[0]) / MEGABYTE);
    }
    report.finish();
    return kept;
  }
}
