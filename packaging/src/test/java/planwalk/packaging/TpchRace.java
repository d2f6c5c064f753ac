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

  @Override
  public void close() throws SQLException {
    duckDb.close();
  }
}
