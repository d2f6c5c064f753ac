package planwalk.packaging.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import planwalk.packaging.fuzz.Finding.Kind;

/** A quick share of {@link Fuzz}. Set fuzz.count, fuzz.seed and fuzz.postgres to vary it. */
class RandomQueriesTest {
  @Test
  void everyStepAndDuckDbAndThePrintedSqlGiveTheRowsOfThePlanAsWritten() throws SQLException {
    int count = Integer.getInteger("fuzz.count", 300);
    try (Checker checker = new Checker(Optional.ofNullable(System.getProperty("fuzz.postgres")))) {
      Tally tally = Tally.of(checker, Long.getLong("fuzz.seed", 1), count);

      String report = tally.report(checker, Kind::isBad);
      assertThat(tally.count(Kind.FAULT) + tally.count(Kind.DISPUTED)).as(report).isZero();
      assertThat(tally.count(Kind.AGREED)).as(report).isGreaterThan(count * 8 / 10);
      assertThat(tally.count(Kind.PRINTED_AGREED)).as(report).isGreaterThan(count * 9 / 10);
    }
  }
}
