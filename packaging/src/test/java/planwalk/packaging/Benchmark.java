package planwalk.packaging;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import planwalk.executor.error.SqlException;

/** What {@code ./planwalk bench} runs. A time reaches from the SQL text to the last boxed row. */
@Command(
    name = "planwalk bench",
    description = "Time the TPC-H queries in Planwalk and in DuckDB, and compare their answers.",
    showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  private static final int WARM_UP_RUNS = 2;
  private static final int TIMED_RUNS = 5;

  @Option(names = "--scale", paramLabel = "S", description = "The TPC-H scale.")
  private String scale = "1";

  @Option(names = "--threads", paramLabel = "N", description = "The threads of each engine.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--only", split = ",", paramLabel = "QUERY", description = "Such as q1,q5.")
  private List<String> only;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private record Timing(double planwalkMs, double duckDbMs) {}

  private interface Run {
    List<List<Object>> rows() throws SQLException;
  }

  public static void main(String[] args) {
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  @Override
  public Integer call() throws IOException, SQLException {
    List<String> queries = only == null ? TpchRace.QUERIES : only;
    if (!TpchRace.QUERIES.containsAll(queries)) {
      System.err.println("The queries are q1 to q22.");
      return ExitCode.USAGE;
    }
    System.err.println("Generating TPC-H at scale " + scale + " and copying it to DuckDB.");
    try (TpchRace race = TpchRace.at(scale, threads)) {
      return compare(race, queries) ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (SqlException e) {
      System.err.println("ERROR " + e.state().code() + ": " + e.getMessage());
      return ExitCode.SOFTWARE;
    }
  }

  /** Prints the table of times, and returns whether every answer was right. */
  private boolean compare(TpchRace race, List<String> queries) throws IOException, SQLException {
    System.out.printf(
        "TPC-H at scale %s, threads = %d, DuckDB %s. Median of %d warm runs, planning included.%n",
        scale, threads, race.duckDb().version(), TIMED_RUNS);
    System.out.printf("%-14s %12s %12s %8s%n", "query", "Planwalk ms", "DuckDB ms", "ratio");
    List<Timing> timings = new ArrayList<>();
    for (String query : queries) {
      String sql = TpchRace.sql(query);
      Run planwalk = () -> Answers.rows(race.planwalk(sql).result());
      Run duckDb = () -> race.duckDb().query(sql);
      Optional<String> wrong = Answers.difference(planwalk.rows(), duckDb.rows());
      if (wrong.isPresent()) {
        System.out.printf("%-14s WRONG: %s%n", query, wrong.get());
        return false;
      }
      timings.add(new Timing(medianMs(planwalk), medianMs(duckDb)));
      print(query, timings.getLast());
    }
    print(
        "geometric mean",
        new Timing(
            geometricMean(timings, Timing::planwalkMs), geometricMean(timings, Timing::duckDbMs)));
    return true;
  }

  private static double medianMs(Run run) throws SQLException {
    double[] times = new double[WARM_UP_RUNS + TIMED_RUNS];
    for (int i = 0; i < times.length; i++) {
      long start = System.nanoTime();
      run.rows();
      times[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times, WARM_UP_RUNS, times.length);
    return times[WARM_UP_RUNS + TIMED_RUNS / 2];
  }

  private static double geometricMean(List<Timing> timings, ToDoubleFunction<Timing> time) {
    return Math.exp(timings.stream().mapToDouble(time).map(Math::log).average().orElseThrow());
  }

  private static void print(String label, Timing timing) {
    System.out.printf(
        Locale.ROOT,
        "%-14s %12.1f %12.1f %8.2f%n",
        label,
        timing.planwalkMs(),
        timing.duckDbMs(),
        timing.planwalkMs() / timing.duckDbMs());
  }
}
