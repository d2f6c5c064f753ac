package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.auto;
import static planwalk.executor.Plans.classroom;
import static planwalk.executor.Plans.header;
import static planwalk.executor.Plans.indexed;
import static planwalk.executor.Plans.join;
import static planwalk.executor.Plans.joinTypes;
import static planwalk.executor.Plans.method;
import static planwalk.executor.Plans.number;
import static planwalk.executor.Plans.onFirstColumn;
import static planwalk.executor.Plans.predicate;
import static planwalk.executor.Plans.row;
import static planwalk.executor.Plans.rows;
import static planwalk.executor.Plans.run;
import static planwalk.executor.Plans.scan;
import static planwalk.executor.Plans.series;
import static planwalk.executor.Plans.sorted;
import static planwalk.executor.Shards.BY_KEY;
import static planwalk.executor.Shards.KEY;
import static planwalk.executor.Shards.ON_KEY;
import static planwalk.executor.Shards.gather;
import static planwalk.executor.Shards.placed;
import static planwalk.executor.Shards.send;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Routing;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Senders;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Index;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Sharding;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Traffic;
import planwalk.executor.type.Type;

/** What exchanges count, where rows are, and how a run on several workers ends. */
class WorkersTest {
  private static final JoinSpec INNER = onFirstColumn(JoinKind.INNER);
  private static final JoinMethod HASH = method(JoinAlgorithm.HASH, 100);
  private static final RunOptions FOUR = auto(16, 1 << 26, 2).withWorkers(4);

  private static PhysicalPlan keys(int count) {
    return scan(IntStream.range(0, count));
  }

  private static PhysicalPlan shuffleJoin(int rows) {
    return gather(
        join(send(keys(rows), BY_KEY), send(keys(rows), BY_KEY), INNER, HASH, Side.RIGHT));
  }

  private static long movedBeforeTheGather(PhysicalPlan plan) {
    Traffic traffic = run(plan, FOUR).orThrow().counters().traffic();
    return traffic.rowsExchanged() - traffic.rowsGathered();
  }

  @Test
  void trafficFitsTheTheory() {
    PhysicalPlan broadcast = send(keys(100), new Routing.Broadcast());
    assertThat(movedBeforeTheGather(gather(join(keys(999), broadcast, INNER, HASH, Side.RIGHT))))
        .isEqualTo(300);
    assertThat(movedBeforeTheGather(shuffleJoin(2000))).isBetween(2900L, 3100L);
    PhysicalPlan colocated =
        join(placed(keys(99), ON_KEY), placed(keys(50), ON_KEY), INNER, HASH, Side.RIGHT);
    Traffic traffic = run(gather(colocated), FOUR).counters().traffic();
    assertThat(List.of(traffic.rowsExchanged(), traffic.rowsGathered(), traffic.bytes()))
        .containsExactly(50L, 50L, 800L);
    assertThat(movedBeforeTheGather(gather(send(placed(keys(99), ON_KEY), BY_KEY)))).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void equalNumbersOfAnyTypeShareAWorker(boolean modulo) {
    Sharding sharding = new Sharding(5, modulo);
    for (long key = -20; key < 20; key++) {
      BigDecimal whole = BigDecimal.valueOf(key);
      BigDecimal half = whole.add(new BigDecimal("0.5"));
      assertThat(
              List.of(
                  owner(sharding, Type.SMALLINT, key),
                  owner(sharding, Type.decimal(10, 2), whole.setScale(2)),
                  owner(sharding, Type.NUMERIC, whole.setScale(30))))
          .containsOnly(owner(sharding, Type.BIGINT, key));
      assertThat(owner(sharding, Type.decimal(10, 3), half.setScale(3)))
          .isEqualTo(owner(sharding, Type.NUMERIC, half));
      if (modulo) {
        assertThat(owner(sharding, Type.BIGINT, key)).isEqualTo(Math.floorMod(key, 5));
      }
    }
  }

  private static int owner(Sharding sharding, Type type, Object key) {
    return sharding.workersOf(Page.of(Vector.of(type, key)))[0];
  }

  @Test
  void theWorkerTakesTheRemainderAndPassesOnTheQuotient() {
    Outcome outcome =
        Engine.record(shuffleJoin(12), classroom(3, 5).withWorkers(3), new Cancellation());
    List<Recording.Entry> built =
        outcome.recording().entries().stream()
            .filter(entry -> entry.event() instanceof Event.Built)
            .toList();
    assertThat(built).extracting(entry -> entry.task().worker()).containsExactly(0, 1, 2);
    for (Recording.Entry entry : built) {
      Event.Built table = (Event.Built) entry.event();
      assertThat(table.formula()).isEqualTo("(key div 3) mod " + table.slots());
      assertThat(table.shown().stream().flatMap(slot -> slot.chain().shown().stream()))
          .hasSize(4)
          .allMatch(row -> (Long) row.key().getFirst() % 3 == entry.task().worker());
    }
  }

  @Test
  void applyAsksOnlyTheShardThatCanMatch() {
    Scalar bound = new Scalar.Parameter(0, Type.BIGINT);
    PhysicalPlan shard = placed(keys(40), ON_KEY);
    PhysicalPlan matches =
        new PhysicalPlan.Filter(
            header(shard.types()), shard, predicate(Function.EQUAL, KEY, bound), List.of(0));
    PhysicalPlan ask = send(matches, new Senders.OwnerOf(List.of(bound)), new Routing.Gather());
    JoinSpec spec = new JoinSpec(JoinKind.INNER, List.of(), null, null, false);
    PhysicalPlan left = gather(scan(IntStream.of(1, 2, 99)));
    PhysicalPlan apply =
        new PhysicalPlan.DependentJoin(
            header(joinTypes(left, ask, JoinKind.INNER)),
            left,
            ask,
            spec,
            List.of(new PhysicalPlan.Bind(0, 0)),
            null,
            true);
    Outcome outcome = run(apply, classroom(5, 5).withWorkers(4));
    assertThat(rows(outcome)).containsExactly(row(1L, 1L), row(2L, 2L));
    assertThat(outcome.counters().traffic().of(ask.id()).roundTrips()).isEqualTo(3);
    assertThat(outcome.counters().rowsRead()).isEqualTo(3 + 3 * 10);
    assertThat(outcome.counters().subqueryRuns()).isZero();
  }

  @Test
  void aShardHasItsOwnIndex() {
    Index index = new Index("i", List.of(0), false, OptionalInt.empty());
    PhysicalPlan inner = placed(indexed(keys(300), index), ON_KEY);
    JoinMethod lookUp = new JoinMethod.IndexNestedLoop(index, List.of(0));
    PhysicalPlan join =
        join(send(keys(20), new Routing.Broadcast()), inner, INNER, lookUp, Side.LEFT);
    assertThat(rows(run(gather(join), FOUR)))
        .hasSize(20)
        .allMatch(row -> row.getFirst().equals(row.getLast()));
  }

  @Test
  void aWatchedRunRepeatsAndItsTasksAddUp() {
    PhysicalPlan plan = shuffleJoin(60);
    RunOptions options = classroom(2, 4).withWorkers(3);
    Outcome outcome = Engine.record(plan, options, new Cancellation());
    assertThat(Engine.record(plan, options, new Cancellation()).recording())
        .isEqualTo(outcome.recording());
    Counters whole = outcome.counters();
    assertThat(whole.pageWrites())
        .isPositive()
        .isEqualTo(run(plan, options).counters().pageWrites());
    assertThat(whole.byTask().values().stream().mapToLong(Counters::pageWrites).sum())
        .isEqualTo(whole.pageWrites());
    assertThat(whole.peakPages()).isLessThanOrEqualTo(4);
  }

  @Test
  void largePiecesArriveWhole() {
    Outcome outcome = run(shuffleJoin(20_000), auto(2048, 1 << 26, 2).withWorkers(4));
    assertThat(rows(outcome).stream().map(List::getLast).distinct()).hasSize(20_000);
    assertThat(outcome.result().rowCount()).isEqualTo(20_000);
  }

  @Test
  void allTheWorkersShareTheMemoryLimit() {
    Outcome outcome = run(shuffleJoin(100_000), auto(64, 1 << 20, 2).withWorkers(4));
    assertThat(outcome.orThrow().result().rowCount()).isEqualTo(100_000);
    assertThat(outcome.counters().pageWrites()).isPositive();
    assertThat(outcome.counters().peakBytes()).isLessThanOrEqualTo(1 << 20);
  }

  /** The engine itself checks, after every run, that no byte is held and no file is open. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aFaultOrACancelAtAnyPageStopsAllAndLeaksNothing(int threads) {
    PhysicalPlan join = shuffleJoin(90).inputs().getFirst();
    PhysicalPlan.Sort sort = (PhysicalPlan.Sort) sorted(join, 1);
    PhysicalPlan plan = send(sort, new Routing.Merge(sort.keys()));
    RunOptions options = auto(4, 1 << 11, threads).withWorkers(3);
    Counters sound = run(plan, options).orThrow().counters();
    assertThat(sound.pageWrites()).isPositive();
    // Threads spill more in one run than in another, so a late fault is not always reached.
    for (int pages = 0; pages < sound.pageReads() + sound.pageWrites(); pages += 5) {
      FailingMeters disk = new FailingMeters(pages);
      Outcome failed = Engine.execute(plan, options, new Cancellation(), false, disk);
      assertThat(failed.error().map(SqlException::state).orElse(null))
          .isEqualTo(disk.hasFailed() ? SqlState.IO_ERROR : null);
      Cancellation cancellation = new Cancellation();
      Outcome cancelled =
          Engine.execute(
              plan, options, cancellation, false, new FailingMeters(pages, cancellation::cancel));
      assertThat(cancelled.error().map(SqlException::state).orElse(null))
          .isEqualTo(cancellation.isCancelled() ? SqlState.QUERY_CANCELED : null);
    }
  }

  @Test
  void aFailureOnOneWorkerEndsAnotherThatWouldNeverFinish() {
    Scalar zeroFails =
        new Scalar.Call(Function.DIVIDE, List.of(number(1), KEY), Type.BIGINT, Span.NONE);
    PhysicalPlan shard = placed(scan(IntStream.of(1, 2, 3, 0)), new Placement.RoundRobin());
    PhysicalPlan failing =
        new PhysicalPlan.Project(header(shard.types()), shard, List.of(zeroFails));
    JoinSpec never =
        new JoinSpec(
            JoinKind.INNER, List.of(), predicate(Function.EQUAL, KEY, number(-1)), null, false);
    PhysicalPlan endless =
        join(failing, series(Long.MAX_VALUE), never, new JoinMethod.BlockNestedLoop(), Side.LEFT);
    Outcome outcome = run(gather(endless), auto(16, 1 << 26, 4).withWorkers(4));
    assertThat(outcome.error().map(SqlException::state)).contains(SqlState.DIVISION_BY_ZERO);
  }
}
