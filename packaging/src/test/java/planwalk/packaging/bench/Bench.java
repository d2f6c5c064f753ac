package planwalk.packaging.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planwalk.executor.error.SqlException;
import planwalk.packaging.bench.Workload.Query;
import planwalk.packaging.bench.window.WindowTimes;

/** What {@code ./planwalk bench} runs. */
@Command(
    name = "planwalk bench",
    description = {
      "duckdb: time every workload in Planwalk and in DuckDB, and compare their answers.",
      "tpch, joins, shapes, unseen: the same for one workload.",
      "threads: time every workload on one thread and on all.",
      "planning: time the planning of each TPC-H query, and of joins of 64 tables.",
      "shuffle: time each TPC-H query with its FROM lists in several orders.",
      "scaling: time every workload, and nine correlated queries, over the tables, and over a tenth of them.",
      "workers: time TPC-H on four workers and on one, and compare their answers.",
      "memory: run TPC-H within a memory limit and without, and measure the heap.",
      "watching: time a watched run, jumps into it and steps there, and measure its record.",
      "loading: time loading a CSV file in Planwalk and in DuckDB, and one ten times the size.",
      "choice: count the pages of the chosen algorithm, and of each forced one, over many joins.",
      "window: time the window's start, a query, a step and the animation. It needs a display."
    },
    showDefaultValues = true)
public final class Bench implements Callable<Integer> {
  private enum Kind {
    DUCKDB,
    TPCH,
    JOINS,
    SHAPES,
    UNSEEN,
    THREADS,
    PLANNING,
    SHUFFLE,
    SCALING,
    WORKERS,
    MEMORY,
    WATCHING,
    LOADING,
    CHOICE,
    WINDOW
  }

  @Parameters(arity = "0..1", paramLabel = "BENCHMARK")
  private Kind kind = Kind.DUCKDB;

  @Option(names = "--scale", paramLabel = "S", description = "The TPC-H scale.")
  private BigDecimal scale = BigDecimal.ONE;

  @Option(names = "--threads", paramLabel = "N", description = "The threads of each engine.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--only", split = ",", paramLabel = "QUERY", description = "Such as q1,q5.")
  private List<String> only;

  @Option(names = "--runs", paramLabel = "N", description = "The timed runs of each query.")
  private int runs = 5;

  @Option(names = "--memory-limit", paramLabel = "SIZE", description = "The limit, for memory.")
  private String memoryLimit = "32MB";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws SQLException, IOException, InterruptedException {
    List<Workload> all =
        switch (kind) {
          case TPCH, PLANNING, SHUFFLE, WORKERS, MEMORY -> workloads("tpch");
          case JOINS, SHAPES, UNSEEN -> workloads(kind.name().toLowerCase(Locale.ROOT));
          case DUCKDB, THREADS -> workloads("tpch", "joins", "shapes", "unseen");
          case SCALING -> workloads("tpch", "joins", "shapes", "unseen", "correlated");
          case WATCHING -> List.of(new Workload("watching", Watching.queries()));
          case LOADING, CHOICE, WINDOW -> List.of();
        };
    List<String> names =
        kind == Kind.WINDOW
            ? WindowTimes.parts()
            : Workload.queries(all).stream().map(Query::name).toList();
    if (runs < 1 || (only != null && !names.containsAll(only))) {
      System.err.println(
          "It takes at least one run, of these queries: " + String.join(", ", names));
      return ExitCode.USAGE;
    }
    List<Workload> chosen =
        all.stream()
            .map(it -> only == null ? it : it.only(only))
            .filter(it -> !it.queries().isEmpty())
            .toList();
    try {
      return run(chosen) ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (SqlException e) {
      System.err.println("ERROR " + e.state().code() + ": " + e.getMessage());
      return ExitCode.SOFTWARE;
    }
  }

  private static List<Workload> workloads(String... names) {
    return Stream.of(names).map(Workload::of).toList();
  }

  /** Whether every answer was right. */
  private boolean run(List<Workload> workloads)
      throws SQLException, IOException, InterruptedException {
    List<Query> queries = Workload.queries(workloads);
    Stopwatch stopwatch = new Stopwatch(runs);
    if (!queries.isEmpty()) {
      System.out.printf(
          "TPC-H tables at scale %s, threads = %d. Times are medians of warm runs.%n",
          scale, threads);
    }
    switch (kind) {
      case DUCKDB, TPCH, JOINS, SHAPES, UNSEEN -> {
        return Race.run(scale, threads, workloads, stopwatch);
      }
      case SHUFFLE -> {
        return Shuffle.run(tables(), queries, stopwatch);
      }
      case WORKERS -> {
        return Workers.run(tables(), queries, stopwatch);
      }
      case MEMORY -> {
        return MemoryBudget.run(tables(), queries, memoryLimit, stopwatch);
      }
      case LOADING -> {
        return Loading.run(scale.doubleValue(), stopwatch);
      }
      case CHOICE -> {
        return ChoiceQuality.run();
      }
      case WINDOW -> WindowTimes.run(only == null ? WindowTimes.parts() : only, runs);
      case THREADS -> Threads.run(tables(), queries, stopwatch);
      case WATCHING -> Watching.run(tables(), queries, stopwatch);
      case PLANNING -> PlanningTime.run(tables(), queries);
      case SCALING ->
          Scaling.run(Tpch.at(scale.movePointLeft(1), threads), tables(), queries, stopwatch);
    }
    return true;
  }

  private Tpch tables() {
    return Tpch.at(scale, threads);
  }
}
