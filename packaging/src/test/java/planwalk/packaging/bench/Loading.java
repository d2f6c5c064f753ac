package planwalk.packaging.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import planwalk.datasets.Loader;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

/** Times loading a CSV file of 100 MB times the scale, and one of ten times that. */
final class Loading {
  private static final int ROWS_IN_100_MB = 1_000_000;

  private static final String CHECKSUM =
      "SELECT count(quantity), sum(part), max(shipped), min(note), count(DISTINCT code) FROM t";

  private Loading() {}

  /** Whether both engines read the same values. */
  static boolean run(double scale, Stopwatch stopwatch) throws SQLException {
    Report report = new Report("MB", "Planwalk ms", "DuckDB ms", "ratio", "ms a MB");
    boolean agree = true;
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement duck = connection.createStatement()) {
      Path folder = Files.createTempDirectory("planwalk-bench");
      Path file = folder.resolve("t.csv");
      try {
        for (int times : new int[] {1, 10}) {
          duck.execute(write((long) (ROWS_IN_100_MB * scale * times), file));
          double megabytes = Files.size(file) / 1e6;
          double[] ms =
              stopwatch.medians(
                  () -> Loader.load(file),
                  () -> duck.execute("CREATE OR REPLACE TABLE t AS FROM '" + file + "'"));
          report.add(times + "x", megabytes, ms[0], ms[1], ms[0] / ms[1], ms[0] / megabytes);
          agree &= report.agree(times + "x", List.of(ours(file)), List.of(theirs(duck)));
        }
      } finally {
        Files.deleteIfExists(file);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return agree;
  }

  /** Integers, decimals, dates, codes and free text with commas in it, and some NULLs. */
  private static String write(long rows, Path file) {
    return """
      COPY (SELECT i AS id, hash(i) %% 200000 AS part, nullif(hash(i, 1) %% 50, 0) AS quantity,
                   ((hash(i, 2) %% 10000000) / 100)::decimal(12, 2) AS price,
                   DATE '1992-01-01' + (hash(i, 3) %% 2500)::int AS shipped,
                   ['AIR', 'MAIL', 'RAIL', 'SHIP'][1 + i %% 4] AS mode,
                   'to %%, ' || (hash(i, 4) %% 1000) AS code,
                   'parcel ' || md5(i::text) || ' on the step' AS note
            FROM range(%d) rows(i)) TO '%s'
      """
        .formatted(rows, file);
  }

  private static List<Object> ours(Path file) {
    Session session = new Session(new Catalog(Loader.load(file)), Settings.DEFAULTS);
    Reply reply = session.execute(Script.split(CHECKSUM).getFirst(), new Cancellation());
    return ((Reply.Rows) reply).result().row(0).stream().<Object>map(String::valueOf).toList();
  }

  private static List<Object> theirs(Statement duck) throws SQLException {
    List<Object> row = new ArrayList<>();
    try (ResultSet result = duck.executeQuery(CHECKSUM)) {
      result.next();
      for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
        row.add(result.getString(i));
      }
    }
    return row;
  }
}
