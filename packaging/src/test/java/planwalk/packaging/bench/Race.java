package planwalk.packaging.bench;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planwalk.packaging.Answers;
import planwalk.packaging.DuckDb;
import planwalk.packaging.bench.Workload.Query;

/** Planwalk beside DuckDB. A time reaches from the SQL text to the last boxed row. */
final class Race {
  private record Timed<T>(T value, double ms) {
    interface Work<T> {
      T get() throws SQLException;
    }

    static <T> Timed<T> of(Work<T> work) throws SQLException {
      long start = System.nanoTime();
      T value = work.get();
      return new Timed<>(value, (System.nanoTime() - start) / 1e6);
    }
  }

  private record FirstRun(double planwalkMs, double duckDbMs) {}

  private final Tpch tpch;
  private final DuckDb duckDb;
  private final Map<Query, FirstRun> firstRuns = new HashMap<>();

  private Race(Tpch tpch, DuckDb duckDb) {
    this.tpch = tpch;
    this.duckDb = duckDb;
  }

  /** Whether every answer agreed. */
  static boolean run(BigDecimal scale, int threads, List<Workload> workloads, Stopwatch stopwatch)
      throws SQLException {
    long before = LiveHeap.afterCollection();
    Timed<Tpch> ours = Timed.of(() -> Tpch.at(scale, threads));
    long ourBytes = LiveHeap.afterCollection() - before;
    Timed<DuckDb> theirs = Timed.of(ours.value::copyToDuckDb);
    try (DuckDb duckDb = theirs.value) {
      long theirBytes = duckDb.bytesInMemory();
      System.out.printf(
          """
          Planwalk generated the tables in %.1f s, and DuckDB %s took in a copy in %.1f s.
          They take %.0f MB in Planwalk and %.0f MB in DuckDB, a ratio of %.2f. The heap is limited to %.0f MB.
          """,
          ours.ms / 1e3,
          duckDb.version(),
          theirs.ms / 1e3,
          ourBytes / 1e6,
          theirBytes / 1e6,
          (double) ourBytes / theirBytes,
          Runtime.getRuntime().maxMemory() / 1e6);
      return new Race(ours.value, duckDb).run(workloads, stopwatch);
    }
  }

  private boolean run(List<Workload> workloads, Stopwatch stopwatch) throws SQLException {
    List<Query> all = Workload.queries(workloads);
    boolean agree = true;
    for (Query query : all) {
      agree &= runFirst(query);
    }
    if (!agree) {
      return false;
    }
    tpch.warmUp(all);
    for (Workload workload : workloads) {
      System.out.printf("%n%s%n", workload.name());
      Report report = new Report("first ms", "DuckDB first", "warm ms", "DuckDB warm", "ratio");
      for (Query query : workload.queries()) {
        String sql = query.sql();
        FirstRun first = firstRuns.get(query);
        double[] ms = stopwatch.medians(() -> tpch.rows(sql), () -> duckDb.query(sql));
        report.add(query.name(), first.planwalkMs, first.duckDbMs, ms[0], ms[1], ms[0] / ms[1]);
      }
      report.finish();
    }
    return true;
  }

  private boolean runFirst(Query query) throws SQLException {
    var ours = Timed.of(() -> tpch.rows(query.sql()));
    var theirs = Timed.of(() -> duckDb.query(query.sql()));
    firstRuns.put(query, new FirstRun(ours.ms, theirs.ms));
    var difference = Answers.difference(ours.value, theirs.value);
    difference.ifPresent(it -> System.out.println(query.name() + " is WRONG: " + it));
    return difference.isEmpty();
  }
}
