package planwalk.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.lessons.Exercise.Algorithm;
import planwalk.lessons.Exercise.InnerIndex;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

/** One session runs every exercise of a test, as the window's does. */
class ExerciseTest {
  private final Session session = new Session(new Catalog(List.of()), Settings.DEFAULTS);

  @ParameterizedTest
  @CsvSource({
    "NESTED_LOOP,          50, 100, 50,   3, 250050",
    "BLOCK_NESTED_LOOP,  2000, 300,  2,  50,  14600",
    "BLOCK_NESTED_LOOP,   300, 2000, 2,  50,  14300",
    "BLOCK_NESTED_LOOP,  1000, 500,  1, 100,   6500",
    "SORT_MERGE,         1000, 500,  3, 300,   7500",
    "REFINED_SORT_MERGE, 1000, 500,  3, 100,   4500",
    "GRACE_HASH,           50, 100, 19,  20,    492",
    "GRACE_HASH,           50, 100, 49,   8,    962",
    "HASH,               1000, 500,  2, 300,   3000",
    "EXTERNAL_SORT,       108,   1,  3,   5,    756"
  })
  void publishedExercises(Algorithm algorithm, int m, int n, int rows, int b, long pageIo) {
    assertThat(pageIo(new Exercise(m, n, rows, b, Optional.empty(), algorithm))).isEqualTo(pageIo);
  }

  @ParameterizedTest
  @CsvSource({"false, 15050", "true, 7550"})
  void publishedIndexLoops(boolean clustered, long pageIo) {
    Optional<InnerIndex> index = Optional.of(new InnerIndex(100, clustered, 4));

    assertThat(pageIo(new Exercise(50, 100, 50, 20, index, Algorithm.INDEX_NESTED_LOOP)))
        .isEqualTo(pageIo);
  }

  @Test
  void anySizesFollowTheFormulas() {
    Random random = new Random(1);
    for (int round = 0; round < 25; round++) {
      int m = random.nextInt(13, 70);
      int n = random.nextInt(13, 70);
      int rows = random.nextInt(1, 6);
      int b = random.nextInt(3, 13);
      for (Algorithm algorithm : Algorithm.values()) {
        long expected =
            switch (algorithm) {
              case NESTED_LOOP -> m + m * rows * n;
              case BLOCK_NESTED_LOOP -> m + Math.ceilDiv(m, b - 2) * n;
              case SORT_MERGE -> sort(m, b) + sort(n, b) + m + n;
              case EXTERNAL_SORT -> sort(m, b) - m;
              case INDEX_NESTED_LOOP, REFINED_SORT_MERGE, HASH, GRACE_HASH -> 0;
            };
        if (expected > 0) {
          assertCosts(new Exercise(m, n, rows, b, Optional.empty(), algorithm), expected);
        }
      }
    }
  }

  @Test
  void onePassOfGraceOrOfARefinedMergeCostsThreeTimesTheInputs() {
    Random random = new Random(2);
    for (int round = 0; round < 15; round++) {
      int b = random.nextInt(8, 16);
      // Multiples of B − 1 fill whole pages in every partition.
      int m = (b - 1) * random.nextInt(2, b / 2);
      int n = (b - 1) * random.nextInt(2, b / 2);
      for (Algorithm algorithm : List.of(Algorithm.GRACE_HASH, Algorithm.REFINED_SORT_MERGE)) {
        assertCosts(new Exercise(m, n, 3, b, Optional.empty(), algorithm), 3L * (m + n));
      }
    }
  }

  @Test
  void anyIndexLoopPaysADescentAndItsDataPagesForEachRow() {
    Random random = new Random(3);
    for (int round = 0; round < 40; round++) {
      int m = random.nextInt(1, 12);
      int n = random.nextInt(8, 40);
      int rows = random.nextInt(1, 8);
      int matches = random.nextInt(1, 8);
      InnerIndex index = new InnerIndex(random.nextInt(8, 30), random.nextBoolean(), matches);
      Exercise exercise =
          new Exercise(m, n, rows, 5, Optional.of(index), Algorithm.INDEX_NESTED_LOOP);

      Reply.Rows reply = run(exercise);
      Table inner = session.catalog().find("exercise_s").orElseThrow();
      int descent = inner.tree(inner.indexes().getFirst(), rows).height();
      int dataPages = index.clustered() ? Math.ceilDiv(matches, rows) : matches;
      assertThat(inner.rowCount()).isEqualTo(n * rows);
      assertThat(reply.result().rowCount()).as("%s", exercise).isEqualTo(m * rows * matches);
      assertThat(reply.stats().pageReads())
          .as("%s", exercise)
          .isEqualTo(m + m * rows * (descent + dataPages));
    }
  }

  @Test
  void sizesThatCannotBeSetUpAreRefused() {
    assertThatThrownBy(() -> new Exercise(9, 9, 3, 2, Optional.empty(), Algorithm.HASH))
        .hasMessageStartingWith("B must be from 3");
    assertThatThrownBy(() -> new Exercise(1 << 30, 9, 4, 5, Optional.empty(), Algorithm.HASH))
        .hasMessage("M must be from 1 to 1,250,000");
    assertThatThrownBy(
            () -> new Exercise(9, 9, 3, 5, Optional.empty(), Algorithm.INDEX_NESTED_LOOP))
        .hasMessage("an index nested loop needs an index");
  }

  private static int sort(int pages, int b) {
    int passes = 1;
    for (int runs = Math.ceilDiv(pages, b); runs > 1; runs = Math.ceilDiv(runs, b - 1)) {
      passes++;
    }
    return 2 * pages * passes;
  }

  private void assertCosts(Exercise exercise, long pageIo) {
    assertThat(pageIo(exercise)).as("%s", exercise).isEqualTo(pageIo);
  }

  private long pageIo(Exercise exercise) {
    Reply.Rows reply = run(exercise);
    return reply.stats().pageReads() + reply.stats().pageWrites();
  }

  private Reply.Rows run(Exercise exercise) {
    return (Reply.Rows)
        Script.split(exercise.script()).stream()
            .map(statement -> session.execute(statement, new Cancellation()))
            .toList()
            .getLast();
  }
}
