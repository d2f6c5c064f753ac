package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;

/** Nested queries drawn at random. {@code -Drandom.seeds=N} draws more. */
class RandomQueriesTest {
  private static final int QUERIES_PER_SEED = 10;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("random.seeds", 12));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyStepGivesTheRowsOfThePlanAsWritten(long seed) {
    RandomQueries random = new RandomQueries(seed);
    TestDatabase database = new TestDatabase(random.tables());
    for (int i = 0; i < QUERIES_PER_SEED; i++) {
      String sql = random.query(i == 0 ? 3 : 1 + i % 2);
      StepChecker.check(database, sql);
      assertThat(database.plan(sql, Settings.CLASSROOM).steps())
          .as(sql)
          .allSatisfy(step -> assertThat(step.why()).endsWith("."));
    }
  }
}
