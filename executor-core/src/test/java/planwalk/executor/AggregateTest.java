package planwalk.executor;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.row;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.type.Type;

class AggregateTest {
  private static final List<Type> TYPES = List.of(Type.TEXT, Type.INTEGER, Type.BIGINT);
  private static final Scalar VALUE = new Scalar.Input(2, Type.BIGINT);

  @Test
  void agreesWithAModelOnAnyKeysAndThreads() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      int keyCount = random.nextInt(3);
      boolean distinct = random.nextInt(4) == 0;
      List<List<Object>> rows =
          Stream.generate(
                  () ->
                      row(
                          random.nextInt(9) == 0 ? null : "x".repeat(random.nextInt(12)),
                          random.nextInt(9) == 0 ? null : random.nextLong(-2, 20),
                          random.nextInt(3) == 0 ? null : Long.MAX_VALUE / random.nextLong(1, 9)))
              .limit(random.nextInt(1, 300))
              .toList();
      List<AggregateCall> calls =
          Stream.of(AggregateFunction.COUNT, AggregateFunction.SUM, AggregateFunction.MIN)
              .map(function -> call(function, distinct, VALUE))
              .toList();
      RunOptions options =
          random.nextBoolean()
              ? Plans.classroom(random.nextInt(1, 5), random.nextInt(3, 8))
              : Plans.auto(4, random.nextBoolean() ? 8000 : 1 << 30, 3);
      Outcome outcome = Plans.run(aggregate(Plans.scan(TYPES, rows), keyCount, calls), options);
      assertThat(outcome.counters().peakPages())
          .isLessThanOrEqualTo(options.bufferPages().orElse(1000));
      List<List<Object>> expected = new ArrayList<>();
      rows.stream()
          .collect(groupingBy(row -> row.subList(0, keyCount)))
          .forEach((key, members) -> expected.add(model(key, members, distinct)));
      assertThat(Plans.rows(outcome))
          .as("seed " + seed)
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private static List<Object> model(List<Object> key, List<List<Object>> rows, boolean distinct) {
    Stream<Long> present = rows.stream().map(row -> (Long) row.get(2)).filter(Objects::nonNull);
    List<Long> values = (distinct ? present.distinct() : present).toList();
    List<Object> result = new ArrayList<>(key);
    result.add((long) values.size());
    result.add(values.stream().map(BigDecimal::valueOf).reduce(BigDecimal::add).orElse(null));
    result.add(values.stream().min(Comparator.naturalOrder()).orElse(null));
    return result;
  }

  @Test
  void noRowsGiveOneRowWithoutKeysAndNoneWithThem() {
    List<AggregateCall> calls =
        List.of(call(AggregateFunction.COUNT, false), call(AggregateFunction.AVG, false, VALUE));
    assertThat(run(List.of(), 0, calls)).containsExactly(row(0L, null));
    assertThat(run(List.of(), 1, calls)).isEmpty();
  }

  @Test
  void theRarerAggregatesAnswerAsPostgresDoes() {
    Scalar text = new Scalar.Input(0, Type.TEXT);
    List<AggregateCall> calls =
        List.of(
            call(AggregateFunction.AVG, false, VALUE),
            call(AggregateFunction.VAR_SAMP, false, VALUE),
            call(AggregateFunction.STDDEV_POP, false, VALUE),
            call(AggregateFunction.STRING_AGG, false, text, new Scalar.Constant(", ", Type.TEXT)));
    List<List<Object>> rows = List.of(row("a", 0L, 1L), row(null, 0L, 2L), row("c", 0L, 4L));
    assertThat(run(rows, 0, calls).getFirst())
        .map(Object::toString)
        .containsExactly("2.3333333333333333", "2.3333333333333333", "1.2472191289246471", "a, c");
  }

  @Test
  void everyAggregatesStateSurvivesASpill() {
    Scalar text = new Scalar.Input(0, Type.TEXT);
    Scalar half = new Scalar.Call(Function.CAST, List.of(VALUE), Type.DOUBLE, Span.NONE);
    List<AggregateCall> calls =
        List.of(
            call(AggregateFunction.AVG, true, VALUE),
            call(AggregateFunction.AVG, false, half),
            call(AggregateFunction.MAX, false, text),
            call(AggregateFunction.STDDEV_SAMP, false, VALUE),
            call(AggregateFunction.STRING_AGG, false, text, text));
    List<List<Object>> rows =
        LongStream.range(0, 200)
            .mapToObj(i -> row(i % 7 == 0 ? null : "k" + i % 5, i % 9, i % 11 == 0 ? null : i % 40))
            .toList();
    PhysicalPlan plan = aggregate(Plans.scan(TYPES, rows), 2, calls);
    Outcome spilled = Plans.run(plan, Plans.classroom(2, 3));
    assertThat(spilled.counters().pageWrites()).isPositive();
    assertThat(Plans.rows(spilled))
        .containsExactlyInAnyOrderElementsOf(
            Plans.rows(Plans.run(plan, Plans.auto(500, 1 << 30, 1))));
  }

  private static List<List<Object>> run(
      List<List<Object>> rows, int keyCount, List<AggregateCall> calls) {
    PhysicalPlan plan = aggregate(Plans.scan(TYPES, rows), keyCount, calls);
    return Plans.rows(Plans.run(plan, Plans.classroom(2, 5)));
  }

  private static AggregateCall call(
      AggregateFunction function, boolean distinct, Scalar... arguments) {
    Type type = function.resultType(Stream.of(arguments).map(Scalar::type).toList()).orElseThrow();
    return new AggregateCall(function, List.of(arguments), distinct, null, type, Span.NONE);
  }

  private static PhysicalPlan aggregate(
      PhysicalPlan input, int keyCount, List<AggregateCall> calls) {
    List<Type> types = new ArrayList<>(TYPES.subList(0, keyCount));
    calls.forEach(call -> types.add(call.type()));
    List<Scalar> keys =
        Plans.positions(keyCount).stream()
            .<Scalar>map(i -> new Scalar.Input(i, TYPES.get(i)))
            .toList();
    return new PhysicalPlan.Aggregate(Plans.header(types), input, keys, calls);
  }
}
