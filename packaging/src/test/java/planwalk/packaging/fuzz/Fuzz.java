package planwalk.packaging.fuzz;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import planwalk.packaging.fuzz.Finding.Kind;

/** What {@code ./planwalk fuzz} runs. */
@Command(
    name = "planwalk fuzz",
    description = "Check random nested queries at every rewrite step, and against DuckDB.",
    showDefaultValues = true)
public final class Fuzz implements Callable<Integer> {
  @Option(names = "--count", paramLabel = "N", description = "How many queries to draw.")
  private int count = 1000;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed draws the same queries.")
  private long seed = 1;

  @Option(
      names = "--postgres",
      paramLabel = "JDBC_URL",
      description =
          "A PostgreSQL to settle disputes and run printed SQL. Its tables are temporary.")
  private Optional<String> postgres = Optional.empty();

  @Option(
      names = "--show",
      split = ",",
      paramLabel = "KIND",
      description = "Also give minimised examples of these: ${COMPLETION-CANDIDATES}.")
  private List<Kind> shown = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Fuzz()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws SQLException {
    try (Checker checker = new Checker(postgres)) {
      long start = System.nanoTime();
      Tally tally = Tally.of(checker, seed, count);
      long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
      System.out.printf("%7d queries from seed %d, in %d s%n", count, seed, seconds);
      System.out.print(tally.report(checker, kind -> kind.isBad() || shown.contains(kind)));
      return tally.count(Kind.FAULT) + tally.count(Kind.DISPUTED) == 0
          ? ExitCode.OK
          : ExitCode.SOFTWARE;
    }
  }
}
