package planwalk.packaging.bench;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planwalk.executor.error.SqlException;
import planwalk.packaging.bench.Workload.Query;

/** What {@code ./planwalk bench} runs. */
@Command(
    name = "planwalk bench",
    description = {
      "tpch, joins: time those queries in Planwalk and in DuckDB, and compare their answers.",
      "planning: time the planning of each TPC-H query, and of joins of 64 tables.",
      "shuffle: time each TPC-H query with its FROM lists in several orders.",
      "scaling: time correlated queries over the tables, and over a tenth of them.",
      "workers: time TPC-H on four workers and on one, and compare their answers.",
      "memory: run TPC-H within a memory limit and without, and measure the heap.",
      "watching: time a watched run, jumps into it and steps there, and measure its record.",
      "loading: time loading a CSV file in Planwalk and in DuckDB, and one ten times the size.",
      "choice: count the pages of the chosen algorithm, and of each forced one, over many joins."
    },
    showDefaultValues = true)
public final class Bench implements Callable<Integer> {
  private enum Kind {
    TPCH,
    JOINS,
    PLANNING,
    SHUFFLE,
    SCALING,
    WORKERS,
    MEMORY,
    WATCHING,
    LOADING,
    CHOICE
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "tpch|joins|planning|shuffle|scaling|workers|memory|watching|loading|choice")
  private Kind kind = Kind.TPCH;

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
  public Integer call() throws SQLException {
    List<Query> all =
        switch (kind) {
          case TPCH, PLANNING, SHUFFLE, WORKERS, MEMORY -> Workload.tpch();
          case JOINS -> Workload.named("joins.sql");
          case SCALING -> Workload.named("correlated.sql");
          case WATCHING -> Watching.queries();
          case LOADING, CHOICE -> List.of();
        };
    List<String> names = all.stream().map(Query::name).toList();
    if (runs < 1 || (only != null && !names.containsAll(only))) {
      System.err.println(
          "It takes at least one run, of these queries: " + String.join(", ", names));
      return ExitCode.USAGE;
    }
    List<Query> queries =
        all.stream().filter(it -> only == null || only.contains(it.name())).toList();
    try {
      return run(queries) ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (SqlException e) {
      System.err.println("ERROR " + e.state().code() + ": " + e.getMessage());
      return ExitCode.SOFTWARE;
    }
  }

  /** Whether every answer was right. */
  private boolean run(List<Query> queries) throws SQLException {
    if (kind == Kind.CHOICE) {
      return ChoiceQuality.run();
    } else if (kind == Kind.LOADING) {
      return Loading.run(scale.doubleValue(), new Stopwatch(runs));
    }
    System.err.println("Generating TPC-H at scale " + scale + ".");
    Tpch tpch = Tpch.at(scale, threads);
    Stopwatch stopwatch = new Stopwatch(runs);
    System.out.printf(
        "TPC-H tables at scale %s, threads = %d. Medians of warm runs.%n", scale, threads);
    switch (kind) {
      case TPCH, JOINS -> {
        return Race.run(tpch, queries, stopwatch);
      }
      case SHUFFLE -> {
        return Shuffle.run(tpch, queries, stopwatch);
      }
      case WORKERS -> {
        return Workers.run(tpch, queries, stopwatch);
      }
      case MEMORY -> {
        return MemoryBudget.run(tpch, queries, memoryLimit, stopwatch);
      }
      case WATCHING -> Watching.run(tpch, queries, stopwatch);
      case PLANNING -> PlanningTime.run(tpch, queries);
      case SCALING ->
          Scaling.run(Tpch.at(scale.movePointLeft(1), threads), tpch, queries, stopwatch);
      case LOADING, CHOICE -> throw new IllegalStateException("it needs no TPC-H tables");
    }
    return true;
  }
}
