package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.auto;
import static planwalk.executor.Plans.header;
import static planwalk.executor.Plans.number;
import static planwalk.executor.Plans.row;
import static planwalk.executor.Plans.series;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Type;

class PipelineTest {
  private static final List<Type> ONE_NUMBER = List.of(Type.BIGINT);
  private static final RunOptions THREADS = auto(7, 1 << 30, 4);

  @Test
  void threadsKeepTheRowsInOrder() {
    assertThat(numbers(series(20_000)))
        .isEqualTo(LongStream.rangeClosed(1, 20_000).boxed().toList());
  }

  @Test
  void aLimitStopsAnEndlessInputAndAnOuterLimitStopsIt() {
    PhysicalPlan inner = limit(series(Long.MAX_VALUE), 1000, 10);
    assertThat(numbers(limit(inner, 3, 5))).containsExactly(16L, 17L, 18L);
  }

  @Test
  void aSeriesMaySpanEveryLong() {
    PhysicalPlan plan =
        new PhysicalPlan.Series(
            header(ONE_NUMBER),
            number(Long.MIN_VALUE),
            number(Long.MAX_VALUE),
            number(Long.MAX_VALUE));
    assertThat(numbers(plan)).containsExactly(Long.MIN_VALUE, -1L, Long.MAX_VALUE - 1);
  }

  @Test
  void aSortIsStableAndPutsNullsWhereAsked() {
    List<Type> types = List.of(Type.TEXT, Type.BIGINT);
    PhysicalPlan input =
        Plans.scan(types, List.of(row("a", 1L), row(null, 2L), row("é", 3L), row("a", 4L)));
    SortKey key = new SortKey(new Scalar.Input(0, Type.TEXT), true, true);
    PhysicalPlan plan = new PhysicalPlan.Sort(header(types), input, List.of(key));
    assertThat(Plans.rows(Plans.run(plan, THREADS)))
        .containsExactly(row(null, 2L), row("é", 3L), row("a", 1L), row("a", 4L));
  }

  @Test
  void aSortPastTheMemoryLimitSpillsAndKeepsToIt() {
    SortKey key = new SortKey(new Scalar.Input(0, Type.BIGINT), true, false);
    PhysicalPlan plan = new PhysicalPlan.Sort(header(ONE_NUMBER), series(300_000), List.of(key));
    Outcome outcome = Plans.run(limit(plan, 2, 1), auto(1024, 1 << 20, 2));
    assertThat(Plans.rows(outcome)).containsExactly(row(299_999L), row(299_998L));
    assertThat(outcome.counters().pageWrites()).isPositive();
    assertThat(outcome.counters().peakBytes()).isLessThanOrEqualTo(1 << 20);
  }

  @Test
  void aRecursionUnderUnionEndsWhenARoundBringsNothingNew() {
    Scalar n = new Scalar.Input(0, Type.BIGINT);
    Scalar triple =
        new Scalar.Call(Function.MULTIPLY, List.of(n, number(3)), Type.BIGINT, Span.NONE);
    Scalar next =
        new Scalar.Call(Function.MODULO, List.of(triple, number(7)), Type.BIGINT, Span.NONE);
    PhysicalPlan lastRound = new PhysicalPlan.SharedScan(header(ONE_NUMBER), 1, List.of(0));
    PhysicalPlan step = new PhysicalPlan.Project(header(ONE_NUMBER), lastRound, List.of(next));
    assertThat(numbers(new PhysicalPlan.Recursive(header(ONE_NUMBER), 1, series(1), step, false)))
        .containsExactly(1L, 3L, 2L, 6L, 4L, 5L);
    assertThat(
            numbers(
                limit(
                    new PhysicalPlan.Recursive(header(ONE_NUMBER), 1, series(1), step, true),
                    2,
                    6)))
        .containsExactly(1L, 3L);
  }

  @ParameterizedTest
  @CsvSource({
    "UNION, true, '[1, 1, 1, 2, 2, 1, 1, 3]'",
    "UNION, false, '[1, 2, 3]'",
    "INTERSECT, true, '[1, 1]'",
    "INTERSECT, false, '[1]'",
    "EXCEPT, true, '[1, 2, 2]'",
    "EXCEPT, false, '[2]'"
  })
  void setOperationsCountCopies(SetOperator operator, boolean all, String expected) {
    PhysicalPlan left = Plans.scan(IntStream.of(1, 1, 1, 2, 2));
    PhysicalPlan right = Plans.scan(IntStream.of(1, 1, 3));
    assertThat(
            numbers(new PhysicalPlan.SetOperation(header(ONE_NUMBER), operator, all, left, right)))
        .hasToString(expected);
  }

  @Test
  void aRunawayQueryCanBeCancelled() {
    Cancellation cancellation = new Cancellation();
    CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(cancellation::cancel);
    assertThat(Engine.run(endless(), THREADS, cancellation).error().orElseThrow())
        .hasMessage("canceling statement due to user request");
  }

  @Test
  void aRunawayQueryTimesOut() {
    Optional<Duration> timeout = Optional.of(Duration.ofMillis(50));
    RunOptions options =
        new RunOptions(64, OptionalInt.empty(), 1 << 20, 0, 2, true, HashFunction.MIX, timeout);
    assertThat(Plans.run(endless(), options).error().orElseThrow())
        .hasMessage("canceling statement due to statement timeout");
  }

  private static PhysicalPlan endless() {
    return new PhysicalPlan.Aggregate(
        header(List.of()), series(Long.MAX_VALUE), List.of(), List.of());
  }

  private static PhysicalPlan limit(PhysicalPlan input, long count, long offset) {
    return new PhysicalPlan.Limit(header(ONE_NUMBER), input, number(count), number(offset));
  }

  private static List<Object> numbers(PhysicalPlan plan) {
    return Plans.rows(Plans.run(plan, THREADS)).stream().map(List::getFirst).toList();
  }
}
