package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.classroom;
import static planwalk.executor.Plans.join;
import static planwalk.executor.Plans.onFirstColumn;
import static planwalk.executor.Plans.scan;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Index;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.type.Type;

/** The pages that joins count, against the textbook's formulas, and the events of a spill. */
class SpillTest {
  @ParameterizedTest(name = "{0}: M={1}, N={2}, B={3}")
  @CsvSource({
    "BLOCK_NESTED_LOOP, 100, 50, 3, 5100",
    "BLOCK_NESTED_LOOP, 50, 100, 20, 350",
    "BLOCK_NESTED_LOOP, 100, 50, 20, 400",
    "BLOCK_NESTED_LOOP, 18, 50, 20, 68",
    "HASH, 50, 100, 52, 150",
    "HASH, 500, 1000, 300, 3000",
    "HASH, 50, 100, 10, 464",
    "GRACE_HASH, 50, 100, 20, 492",
    "GRACE_HASH, 50, 100, 52, 456",
    "NESTED_LOOP, 30, 7, 3, 870",
    "SORT_MERGE, 50, 100, 20, 450",
    "SORT_MERGE, 1000, 500, 35, 7500",
    "SORT_MERGE, 1000, 500, 100, 4500"
  })
  void countsTheTextbooksPages(JoinAlgorithm algorithm, int m, int n, int frames, long pages) {
    PhysicalPlan plan =
        join(
            scan(IntStream.range(0, 4 * m)),
            scan(IntStream.range(0, 4 * n)),
            onFirstColumn(JoinKind.INNER),
            Plans.method(algorithm, 4L * m),
            Side.LEFT);
    Outcome outcome = Plans.run(plan, classroom(4, frames));
    Counters counters = outcome.counters();
    assertThat(outcome.result().rowCount()).isEqualTo(4 * Math.min(m, n));
    assertThat(counters.pageReads() + counters.pageWrites()).isEqualTo(pages);
  }

  @ParameterizedTest(name = "N={0}, B={1}")
  @CsvSource({"108, 4, 756", "108, 5, 756", "1960, 8, 13720", "5, 5, 5", "6, 5, 18", "27, 3, 243"})
  void aSortCountsTheTextbooksPagesLessItsLastWrite(int n, int frames, long pages) {
    PhysicalPlan plan =
        Plans.sorted(scan(IntStream.range(0, 2 * n).map(i -> i * 7919 % (2 * n))), 1);
    Outcome outcome = Plans.run(plan, classroom(2, frames));
    assertThat(Plans.rows(outcome))
        .isEqualTo(LongStream.range(0, 2L * n).mapToObj(Plans::row).toList());
    assertThat(outcome.counters().pageReads() + outcome.counters().pageWrites()).isEqualTo(pages);
    assertThat(outcome.counters().peakPages()).isEqualTo(frames);
  }

  @ParameterizedTest(name = "clustered: {0}")
  @CsvSource({"true, 325", "false, 625"})
  void anIndexLoopCountsTheDescentAndTheDataPages(boolean clustered, long pages) {
    Index index = new Index("i", List.of(0), false, OptionalInt.of(40));
    PhysicalPlan inner = scan(IntStream.range(0, 400).map(i -> clustered ? i / 4 : i % 100));
    JoinMethod method = new JoinMethod.IndexNestedLoop(index, List.of(0));
    PhysicalPlan plan =
        join(
            scan(IntStream.range(0, 100)),
            Plans.indexed(inner, index),
            onFirstColumn(JoinKind.INNER),
            method,
            Side.LEFT);
    Outcome outcome = Plans.run(plan, classroom(4, 3));
    assertThat(outcome.result().rowCount()).isEqualTo(400);
    assertThat(outcome.counters().pageReads()).isEqualTo(pages);
  }

  @Test
  void aMergeOfInputsInOrderReadsEachPageOnce() {
    JoinMethod method = new JoinMethod.SortMerge(Set.of(Side.LEFT, Side.RIGHT), true);
    PhysicalPlan left = scan(IntStream.range(0, 90).map(i -> i / 3));
    PhysicalPlan right = scan(IntStream.range(0, 60).map(i -> i / 2));
    Outcome outcome =
        Plans.run(
            join(left, right, onFirstColumn(JoinKind.INNER), method, Side.RIGHT), classroom(3, 3));
    assertThat(outcome.result().rowCount()).isEqualTo(180);
    assertThat(outcome.counters().pageReads()).isEqualTo(30 + 20);
    assertThat(outcome.counters().pageWrites()).isZero();
  }

  @Test
  void aDistinctBuildFitsWhereAllItsRowsWouldNot() {
    PhysicalPlan plan =
        join(
            scan(IntStream.range(0, 30)),
            scan(IntStream.range(0, 300).map(i -> i % 9)),
            onFirstColumn(JoinKind.SEMI),
            new JoinMethod.Hash(false, 9, true),
            Side.RIGHT);
    Outcome outcome = Plans.run(plan, classroom(3, 5));
    assertThat(outcome.result().rowCount()).isEqualTo(9);
    assertThat(outcome.counters().pageWrites()).isZero();
  }

  @Test
  void theSmallerSideOfASpilledPairBuilds() {
    PhysicalPlan plan = hashJoin(scan(IntStream.range(0, 12)), scan(IntStream.range(0, 200)));
    assertThat(only(Event.PairBegan.class, events(plan, classroom(3, 4))))
        .extracting(Event.PairBegan::build)
        .containsExactly(Side.LEFT, Side.LEFT, Side.LEFT);
  }

  @Test
  void splitsAgainAndThenTakesAHotKeyInBlocks() {
    PhysicalPlan build = scan(IntStream.range(0, 40).map(i -> i < 20 ? 1 : i));
    JoinMethod grace = Plans.method(JoinAlgorithm.GRACE_HASH, 0);
    PhysicalPlan probe = scan(IntStream.range(0, 80).map(i -> i < 40 ? 1 : i - 40));
    PhysicalPlan plan = join(probe, build, onFirstColumn(JoinKind.INNER), grace, Side.RIGHT);
    List<Event> events = events(plan, classroom(3, 5));
    assertThat(only(Event.Overflowed.class, events))
        .extracting(Event.Overflowed::formula)
        .containsExactly("key mod 4", "(key div 4) mod 4", "(key div 16) mod 4");
    assertThat(only(Event.BlockReady.class, events))
        .filteredOn(block -> block.block().count() > 1)
        .extracting(block -> block.block().count())
        .containsExactly(9L, 9L, 2L);
  }

  @Test
  void aRowKeepsItsIdOnDisk() {
    PhysicalPlan build = scan(IntStream.range(0, 20));
    List<Event> events = events(hashJoin(scan(IntStream.range(0, 60)), build), classroom(3, 5));
    assertThat(
            only(Event.Built.class, events).stream()
                .flatMap(built -> built.shown().stream())
                .flatMap(slot -> slot.chain().shown().stream())
                .map(row -> row.id() + ": " + row.values()))
        .containsExactlyInAnyOrderElementsOf(
            only(Event.Produced.class, events).stream()
                .filter(page -> page.node() == build.id())
                .flatMap(page -> page.page().shown().stream())
                .map(row -> row.id() + ": " + row.values())
                .toList());
  }

  @Test
  void aLongRunLeavesAShortRecordingThatStillCountsEveryRow() {
    PhysicalPlan plan = hashJoin(Plans.series(30_000), Plans.series(30_000));
    List<Event> events = events(plan, classroom(3, 5));
    assertThat(events.size()).isLessThan(5000);
    long produced = 0;
    for (Event event : events) {
      if (event.node() == plan.id()) {
        produced += event instanceof Event.Produced page ? page.page().count() : 0;
        produced += event instanceof Event.Skipped gap ? gap.rowsProduced() : 0;
      }
    }
    assertThat(produced).isEqualTo(30_000);
  }

  @ParameterizedTest
  @CsvSource({"HASH", "GRACE_HASH", "SORT_MERGE", "BLOCK_NESTED_LOOP"})
  void aKeyThatFailsIsAnErrorOnlyIfThereIsAPair(JoinAlgorithm algorithm) {
    Scalar column = new Scalar.Input(0, Type.BIGINT);
    Scalar failing =
        new Scalar.Call(Function.DIVIDE, List.of(column, column), Type.BIGINT, Span.NONE);
    JoinSpec spec =
        new JoinSpec(
            JoinKind.LEFT, List.of(new JoinSpec.Key(failing, column, false)), null, null, false);
    JoinMethod method = Plans.method(algorithm, 0);
    for (Side held : Side.values()) {
      PhysicalPlan left = scan(IntStream.range(0, 20));
      PhysicalPlan noPair = join(left, scan(IntStream.empty()), spec, method, held);
      PhysicalPlan pairs = join(left, scan(IntStream.of(1)), spec, method, held);
      assertThat(Plans.rows(Plans.run(noPair, classroom(3, 5)))).hasSize(20);
      assertThat(Plans.run(pairs, classroom(3, 5)).error().orElseThrow().state())
          .isEqualTo(SqlState.DIVISION_BY_ZERO);
    }
  }

  @Test
  void stopsAtTheDiskLimit() {
    RunOptions options =
        new RunOptions(
            3, OptionalInt.of(5), 1 << 20, 1024, 1, false, HashFunction.MIX, Optional.empty());
    Outcome outcome = Plans.run(hashJoin(Plans.series(1000), Plans.series(1000)), options);
    assertThat(outcome.error().orElseThrow().state()).isEqualTo(SqlState.DISK_FULL);
  }

  private static PhysicalPlan hashJoin(PhysicalPlan probe, PhysicalPlan build) {
    return join(
        probe,
        build,
        onFirstColumn(JoinKind.INNER),
        Plans.method(JoinAlgorithm.HASH, 0),
        Side.RIGHT);
  }

  private static List<Event> events(PhysicalPlan plan, RunOptions options) {
    Outcome outcome = Engine.record(plan, options, new Cancellation()).orThrow();
    return outcome.recording().entries().stream().map(Recording.Entry::event).toList();
  }

  private static <E> List<E> only(Class<E> type, List<Event> events) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
