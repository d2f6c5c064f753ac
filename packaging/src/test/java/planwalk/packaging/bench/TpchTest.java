package planwalk.packaging.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.packaging.Answers;
import planwalk.packaging.DuckDb;
import planwalk.packaging.bench.Workload.Query;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.walk.Planning;

class TpchTest {
  private static Tpch tpch;
  private static Tpch tenth;
  private static DuckDb duckDb;

  @BeforeAll
  static void load() throws SQLException {
    tpch = Tpch.at(new BigDecimal("0.1"), 2).with(Setting.STATEMENT_TIMEOUT, "60s");
    tenth = Tpch.at(new BigDecimal("0.01"), 2);
    duckDb = tpch.copyToDuckDb();
  }

  @AfterAll
  static void close() throws SQLException {
    duckDb.close();
  }

  static Stream<Query> queries() {
    return Stream.of("tpch", "joins").flatMap(name -> Workload.of(name).queries().stream());
  }

  static List<Query> correlatedQueries() {
    return Workload.named("correlated.sql");
  }

  @ParameterizedTest
  @MethodSource("queries")
  void returnsWhatDuckDbReturnsAndSoDoesItsPrintedSql(Query query) throws SQLException {
    List<List<Object>> expected = duckDb.query(query.sql());

    Reply.Rows reply = tpch.run(query.sql());
    Planning planning = tpch.session().plan(Statement.of(query.sql()));
    String printed = SqlPrinter.print(planning.chosen(), Dialect.DUCKDB).text();

    assertThat(expected).isNotEmpty();
    assertThat(Answers.difference(Answers.rows(reply.result()), expected)).isEmpty();
    assertThat(reply.stats().subqueryRuns()).as("reruns of a subquery").isZero();
    assertThat(Answers.difference(duckDb.query(printed), expected)).as(printed).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("correlatedQueries")
  void aCorrelatedQueryOverTenTimesTheRowsReadsTenTimesAsMany(Query query) {
    assertThat(Scaling.growthOfRowsRead(tenth, tpch, query.sql())).isBetween(9.0, 11.0);
  }

  @Test
  void theComparisonNoticesOneCent() {
    assertThat(
            Answers.difference(
                List.of(List.of(new BigDecimal("56586554400.73"))),
                List.of(List.of(new BigDecimal("56586554400.74")))))
        .isPresent();
  }
}
