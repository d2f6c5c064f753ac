package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;

/** Nested queries drawn at random. {@code -Drandom.seeds=N} draws more. */
class RandomQueriesTest {
  private static final int QUERIES_PER_SEED = 10;
  private static final int LONGEST_QUERY = 700;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("random.seeds", 12));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyStepGivesTheRowsOfThePlanAsWritten(long seed) {
    RandomQueries random = new RandomQueries(seed);
    TestDatabase database = new TestDatabase(random.tables());
    for (int i = 0; i < QUERIES_PER_SEED; i++) {
      int depth = 1 + i % 3;
      String sql =
          Stream.generate(() -> random.query(depth))
              .filter(it -> it.length() <= LONGEST_QUERY)
              .findFirst()
              .orElseThrow();
      StepChecker.check(database, sql, seed % 4 == 3 ? "spark" : "standard");
      assertThat(database.plan(sql, Settings.CLASSROOM).steps())
          .as(sql)
          .allSatisfy(step -> assertThat(step.why()).endsWith("."));
    }
  }
}
