package planwalk.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;

/** Planwalk and DuckDB side by side, with the same TPC-H tables in memory and the same threads. */
record TpchRace(Session session, DuckDb duckDb) implements AutoCloseable {
  static final List<String> QUERIES = IntStream.rangeClosed(1, 22).mapToObj(n -> "q" + n).toList();

  /** DuckDB divides and averages in doubles, where Planwalk keeps decimals. */
  private static final double DOUBLE_TOLERANCE = 1e-12;

  static TpchRace at(String scale, int threads) throws SQLException {
    Dataset tpch = Datasets.load("tpch:" + scale);
    return new TpchRace(
        new Session(
            new Catalog(tpch.tables()),
            tpch.settings().with(Setting.THREADS, Integer.toString(threads))),
        new DuckDb(tpch.tables(), threads));
  }

  static String sql(String query) throws IOException {
    try (InputStream text = TpchRace.class.getResourceAsStream("tpch/" + query + ".sql")) {
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  Reply.Rows planwalk(String sql) {
    return (Reply.Rows) session.execute(Statement.of(sql), new Cancellation());
  }

  static List<List<Object>> rows(Reply.Rows reply) {
    Result result = reply.result();
    return IntStream.range(0, result.rowCount()).mapToObj(result::row).toList();
  }

  /** The first way in which two answers differ, their order included. */
  static Optional<String> difference(List<List<Object>> ours, List<List<Object>> duckDbs) {
    if (ours.size() != duckDbs.size()) {
      return Optional.of(ours.size() + " rows, but DuckDB has " + duckDbs.size());
    }
    return IntStream.range(0, ours.size())
        .filter(row -> !sameRow(ours.get(row), duckDbs.get(row)))
        .mapToObj(row -> "row " + (row + 1) + " is " + ours.get(row) + ", not " + duckDbs.get(row))
        .findFirst();
  }

  private static boolean sameRow(List<Object> ours, List<Object> duckDbs) {
    return ours.size() == duckDbs.size()
        && IntStream.range(0, ours.size()).allMatch(i -> sameValue(ours.get(i), duckDbs.get(i)));
  }

  private static boolean sameValue(Object ours, Object duckDbs) {
    if (ours instanceof Number number && duckDbs instanceof Double rounded) {
      return Math.abs(number.doubleValue() - rounded) <= DOUBLE_TOLERANCE * Math.abs(rounded);
    } else if (ours instanceof Number && duckDbs instanceof Number) {
      return new BigDecimal(ours.toString()).compareTo(new BigDecimal(duckDbs.toString())) == 0;
    }
    return Objects.equals(ours, duckDbs);
  }

  @Override
  public void close() throws SQLException {
    duckDb.close();
  }
}
