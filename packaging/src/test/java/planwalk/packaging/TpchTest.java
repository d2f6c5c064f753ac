package planwalk.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import planwalk.planner.session.Reply;

class TpchTest {
  private static TpchRace race;

  @BeforeAll
  static void load() throws SQLException {
    race = TpchRace.at("0.1", 2);
    race.session().set("statement_timeout", "60s");
  }

  @AfterAll
  static void close() throws SQLException {
    race.close();
  }

  @ParameterizedTest
  @FieldSource("planwalk.packaging.TpchRace#QUERIES")
  void returnsWhatDuckDbReturns(String query) throws IOException, SQLException {
    String sql = TpchRace.sql(query);
    List<List<Object>> expected = race.duckDb().query(sql);
    Reply.Rows reply = race.planwalk(sql);

    assertThat(expected).isNotEmpty();
    assertThat(Answers.difference(Answers.rows(reply.result()), expected)).isEmpty();
    assertThat(reply.stats().subqueryRuns()).as("reruns of a subquery").isZero();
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
