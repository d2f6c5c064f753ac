package planwalk.planner.choose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

/** With true sizes, a formula gives what the engine counts, for sizes drawn at random. */
class EstimatesAgainstTheEngineTest {
  private static final String JOIN = "SELECT r.k FROM r JOIN s ON r.k = s.k";

  /** Tables r and s of distinct consecutive keys, and the settings to join them under. */
  record Exercise(int rRows, int sRows, int rowsPerPage, int frames, String order) {
    TestDatabase database(String more) {
      return new TestDatabase(
          """
          CREATE TABLE r AS SELECT %1$d - n AS k FROM generate_series(1, %1$d) g (n);
          CREATE TABLE s AS SELECT %2$d - n AS k FROM generate_series(1, %2$d) g (n);
          """
                  .formatted(rRows, sRows)
              + more);
    }

    Settings settings(String strategy) {
      return Settings.CLASSROOM
          .with("rows_per_page", "" + rowsPerPage)
          .with("buffer_pages", "" + frames)
          .with("join_order", order)
          .with("join_strategy", strategy);
    }
  }

  static List<Exercise> exercises() {
    Random random = new Random(4);
    return IntStream.range(0, Integer.getInteger("random.seeds", 16))
        .mapToObj(
            i ->
                new Exercise(
                    random.nextInt(1, 160),
                    random.nextInt(1, 160),
                    random.nextInt(1, 5),
                    random.nextInt(3, i % 2 == 0 ? 8 : 30),
                    random.nextBoolean() ? "auto" : "as_written"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void loopsAndMergesAreExact(Exercise it) {
    TestDatabase database = it.database("");
    String filtered = "SELECT r.k FROM r FULL JOIN (SELECT k FROM s WHERE k % 3 = 0) s USING (k)";
    for (String sql : List.of(JOIN, filtered)) {
      for (String strategy : List.of("nested_loop", "block_nested_loop", "sort_merge")) {
        assertExact(database, sql, it.settings(strategy));
      }
    }
    assertExact(database, JOIN, it.settings("sort_merge").with("merge_refinement", "off"));
    assertExact(database, "SELECT k FROM r ORDER BY k", it.settings("auto"));
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void aClusteredTableIsNotSorted(Exercise it) {
    String clusterS = "CREATE INDEX s_k ON s (k); CLUSTER s USING s_k;";
    String clusterR = "CREATE INDEX r_k ON r (k); CLUSTER r USING r_k;";
    assertExact(it.database(clusterS), JOIN, it.settings("sort_merge"));
    assertThat(assertExact(it.database(clusterS + clusterR), JOIN, it.settings("sort_merge")))
        .isEqualTo(Math.ceilDiv(it.rRows, it.rowsPerPage) + Math.ceilDiv(it.sRows, it.rowsPerPage));
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void anIndexLoopIsExact(Exercise it) {
    // A multiple of every page size, so that the runs of matches lie in every position equally.
    int keys = 12 * it.frames;
    int matches = 1 + it.sRows % 4;
    String tables =
        """
        CREATE TABLE r AS SELECT n AS k FROM generate_series(1, %1$d) g (n);
        CREATE TABLE s AS SELECT 1 + n %% %1$d AS k FROM generate_series(1, %2$d) g (n);
        CREATE INDEX s_k ON s (k) WITH (fanout = %3$d);
        """
            .formatted(keys, keys * matches, 4 + it.rRows % 9);
    Settings settings = it.settings("index_nested_loop");
    assertExact(new TestDatabase(tables), JOIN, settings);
    assertExact(new TestDatabase(tables + "CLUSTER s USING s_k"), JOIN, settings);
  }

  /** Tables whose consecutive keys each have the same number of rows. */
  record Hashing(int keys, int rRepeats, int sRepeats, int rowsPerPage, int frames, String order) {
    TestDatabase database() {
      return new TestDatabase(
          """
          CREATE TABLE r AS SELECT n %% %1$d AS k FROM generate_series(1, %2$d) g (n);
          CREATE TABLE s AS SELECT n %% %1$d AS k FROM generate_series(1, %3$d) g (n);
          """
              .formatted(keys, keys * rRepeats, keys * sRepeats));
    }

    Settings settings(String strategy) {
      return new Exercise(0, 0, rowsPerPage, frames, order).settings(strategy);
    }
  }

  static List<Hashing> hashings() {
    Random random = new Random(5);
    return IntStream.range(0, 4 * Integer.getInteger("random.seeds", 16))
        .mapToObj(
            i ->
                new Hashing(
                    random.nextInt(20, 700),
                    random.nextInt(1, 6),
                    random.nextInt(1, 4),
                    random.nextInt(3, 12),
                    random.nextInt(4, i % 4 == 0 ? 8 : 32),
                    random.nextBoolean() ? "auto" : "as_written"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("hashings")
  void hashingIsWithinTheRoundingOfLastPages(Hashing it) {
    TestDatabase database = it.database();
    for (String strategy : List.of("hash", "grace_hash")) {
      Planning planning = database.plan(JOIN, it.settings(strategy));
      Outcome outcome = record(planning, it.settings(strategy));
      // The last page of each spill file may be partly filled, and is both written and read.
      long files = 2 * events(outcome).mapToLong(EstimatesAgainstTheEngineTest::pairsIn).sum();
      Counters counted = outcome.counters();
      assertThat(counted.pageReads() + counted.pageWrites())
          .as(strategy)
          .isCloseTo(estimate(planning), within(2 * files));
      assertThat(events(outcome)).noneMatch(Event.FirstEvicted.class::isInstance);
    }
  }

  @ParameterizedTest
  @MethodSource("hashings")
  void partitionZeroHasRoomForWhatChanceSendsIt(Hashing it) {
    Settings settings = it.settings("hash").with("hash_function", "mix");
    Outcome outcome = record(it.database().plan(JOIN, settings), settings);
    assertThat(events(outcome)).noneMatch(Event.FirstEvicted.class::isInstance);
  }

  private static Outcome record(Planning planning, Settings settings) {
    return Engine.record(planning.physical(), settings.runOptions(), new Cancellation()).orThrow();
  }

  private static Stream<Event> events(Outcome outcome) {
    return outcome.recording().entries().stream().map(entry -> entry.event());
  }

  /** The pairs of partitions that an event stands for. */
  private static long pairsIn(Event event) {
    if (event instanceof Event.Skipped gap) {
      return gap.phases().entrySet().stream()
          .filter(phase -> phase.getKey().kind() == Phase.Kind.PAIR)
          .mapToLong(Map.Entry::getValue)
          .sum();
    }
    return event instanceof Event.PairBegan ? 1 : 0;
  }

  private static long assertExact(TestDatabase database, String sql, Settings settings) {
    Planning planning = database.plan(sql, settings);
    Counters counted = TestDatabase.run(planning, settings).orThrow().counters();
    assertThat(estimate(planning))
        .as("%s under %s", sql, settings)
        .isEqualTo(counted.pageReads() + counted.pageWrites());
    return estimate(planning);
  }

  private static long estimate(Planning planning) {
    List<Choice> choices = planning.choices();
    return Choice.prediction(choices, choices.getLast().nodeId()).orElseThrow().pageIo();
  }
}
