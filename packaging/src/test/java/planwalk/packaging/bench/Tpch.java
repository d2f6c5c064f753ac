package planwalk.packaging.bench;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.packaging.Answers;
import planwalk.packaging.DuckDb;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/** The TPC-H tables in memory. */
record Tpch(Session session, int threads) {
  private static final int PLANS_TO_WARM_UP = 2_000;

  static Tpch at(BigDecimal scale, int threads) {
    Dataset tpch = Datasets.load("tpch:" + scale.toPlainString());
    Settings settings = tpch.settings().with(Setting.THREADS, Integer.toString(threads));
    return new Tpch(new Session(new Catalog(tpch.tables()), settings), threads);
  }

  /** The same tables under another setting. */
  Tpch with(Setting setting, String value) {
    return new Tpch(
        new Session(session.catalog(), session.settings().with(setting, value)), threads);
  }

  DuckDb copyToDuckDb() throws SQLException {
    return new DuckDb(session.catalog().tables(), threads);
  }

  /**
   * Lets Java compile the planner, and the engine's loops for the whole mix and not for one query.
   * The planner has few loops, so it needs many more turns.
   */
  void warmUp(List<Workload.Query> queries) {
    for (int i = 0; i < PLANS_TO_WARM_UP; i++) {
      session.plan(Statement.of(queries.get(i % queries.size()).sql()));
    }
    for (int pass = 0; pass < 2; pass++) {
      queries.forEach(query -> run(query.sql()));
    }
  }

  Reply.Rows run(String sql) {
    return (Reply.Rows) session.execute(Statement.of(sql), new Cancellation());
  }

  List<List<Object>> rows(String sql) {
    return Answers.rows(run(sql).result());
  }
}
