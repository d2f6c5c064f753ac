package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.type.Type.BIGINT;
import static planwalk.executor.type.Type.TEXT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.Frame.Bound;
import planwalk.executor.plan.Frame.Edge;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.SortKey;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.plan.WindowFunction.Aggregate;
import planwalk.executor.plan.WindowFunction.Builtin;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Meters;

/** Every window function over every kind of frame, against their definitions, row by row. */
class WindowModelTest {
  private static final List<Type> TYPES = List.of(BIGINT, BIGINT, BIGINT, TEXT);
  private static final Scalar PARTITION = new Scalar.Input(0, BIGINT);
  private static final Scalar KEY = new Scalar.Input(1, BIGINT);
  private static final Scalar NUMBER = new Scalar.Input(2, BIGINT);
  private static final Scalar WORD = new Scalar.Input(3, TEXT);

  @Test
  void agreesWithTheModelInAnyMemory() {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      int partitions = random.nextBoolean() ? 2 : 15;
      List<List<Object>> rows =
          Stream.generate(
                  () ->
                      Plans.row(
                          orNull(random, random.nextLong(partitions)),
                          orNull(random, random.nextLong(12)),
                          orNull(random, random.nextLong(-4, 5)),
                          orNull(random, Character.toString('a' + random.nextInt(26)))))
              .limit(random.nextInt(60))
              .toList();
      SortKey order = new SortKey(KEY, random.nextBoolean(), random.nextBoolean());
      Frame frame =
          new Frame(
              List.of(Frame.Unit.values()).get(random.nextInt(2)),
              bound(List.of(Edge.values()).get(random.nextInt(4)), random),
              bound(List.of(Edge.values()).get(random.nextInt(1, 5)), random));
      PhysicalPlan plan = window(Plans.scan(TYPES, rows), List.of(PARTITION), order, calls(frame));
      int frames = random.nextInt(3, 8);
      boolean counted = random.nextBoolean();
      RunOptions options =
          counted
              ? Plans.classroom(random.nextInt(1, 5), frames)
              : Plans.auto(random.nextInt(3, 40), 1 << 30, 1);
      Outcome outcome =
          Engine.execute(plan, options, new Cancellation(), seed % 2 == 0, new Meters());
      assertThat(Plans.rows(outcome))
          .as("seed %d, %s", seed, frame.sql())
          .isEqualTo(model(rows, order, frame));
      assertThat(counted ? outcome.counters().peakPages() : 0).isLessThanOrEqualTo(frames);
    }
  }

  @Test
  void aPartitionLargerThanMemoryKeepsToTheBudget() {
    long count = 200_000;
    long limit = 1 << 20;
    Scalar n = new Scalar.Input(0, BIGINT);
    Frame rest =
        new Frame(
            Frame.Unit.ROWS,
            new Bound(Edge.CURRENT_ROW, null),
            new Bound(Edge.UNBOUNDED_FOLLOWING, null));
    List<WindowCall> calls =
        List.of(
            call(new Aggregate(AggregateFunction.SUM), rest, BIGINT, n),
            call(Builtin.LEAD, rest, BIGINT, n, Plans.number(count / 2)));
    PhysicalPlan plan = window(Plans.series(count), List.of(), new SortKey(n, true, false), calls);

    Outcome outcome = Plans.run(plan, Plans.auto(1024, limit, 2));

    long[] next = {count};
    assertThat(Plans.rows(outcome))
        .hasSize((int) count)
        .allMatch(
            row -> {
              long i = next[0]--;
              return row.equals(
                  Plans.row(i, i * (i + 1) / 2, i > count / 2 ? i - count / 2 : null));
            });
    assertThat(outcome.counters().pageWrites()).isPositive();
    assertThat(outcome.counters().peakBytes()).isLessThanOrEqualTo(limit);
  }

  private static Object orNull(Random random, Object value) {
    return random.nextInt(8) == 0 ? null : value;
  }

  private static Bound bound(Edge edge, Random random) {
    return new Bound(
        edge, edge == Edge.PRECEDING || edge == Edge.FOLLOWING ? random.nextLong(9) : null);
  }

  private static PhysicalPlan window(
      PhysicalPlan input, List<Scalar> partition, SortKey order, List<WindowCall> calls) {
    List<Type> types =
        Stream.concat(input.types().stream(), calls.stream().map(WindowCall::type)).toList();
    return new PhysicalPlan.Window(Plans.header(types), input, partition, List.of(order), calls);
  }

  private static WindowCall call(
      WindowFunction function, Frame frame, Type type, Scalar... arguments) {
    return new WindowCall(function, List.of(arguments), null, frame, type, Span.NONE);
  }

  private static List<WindowCall> calls(Frame frame) {
    Scalar positive = Plans.predicate(Function.GREATER, NUMBER, Plans.number(0));
    return List.of(
        call(Builtin.ROW_NUMBER, frame, BIGINT),
        call(Builtin.RANK, frame, BIGINT),
        call(Builtin.DENSE_RANK, frame, BIGINT),
        call(Builtin.PERCENT_RANK, frame, Type.DOUBLE),
        call(Builtin.CUME_DIST, frame, Type.DOUBLE),
        call(Builtin.NTILE, frame, Type.INTEGER, Plans.number(4)),
        call(Builtin.LAG, frame, TEXT, WORD),
        call(Builtin.LEAD, frame, BIGINT, KEY, NUMBER, PARTITION),
        call(Builtin.FIRST_VALUE, frame, TEXT, WORD),
        call(Builtin.LAST_VALUE, frame, TEXT, WORD),
        call(Builtin.NTH_VALUE, frame, TEXT, WORD, Plans.number(3)),
        new WindowCall(
            new Aggregate(AggregateFunction.COUNT), List.of(), positive, frame, BIGINT, Span.NONE),
        call(new Aggregate(AggregateFunction.SUM), frame, BIGINT, NUMBER),
        call(new Aggregate(AggregateFunction.MIN), frame, TEXT, WORD),
        call(
            new Aggregate(AggregateFunction.STRING_AGG),
            frame,
            TEXT,
            WORD,
            new Scalar.Constant("-", TEXT)));
  }

  private static List<List<Object>> model(List<List<Object>> rows, SortKey key, Frame frame) {
    Comparator<Long> values =
        key.descending() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    Comparator<Long> keys =
        key.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values);
    List<List<Object>> result = new ArrayList<>();
    Stream<Long> partitions = rows.stream().map(row -> (Long) row.get(0)).distinct();
    for (Long name : partitions.sorted(Comparator.nullsLast(Comparator.naturalOrder())).toList()) {
      List<List<Object>> sorted =
          rows.stream()
              .filter(row -> Objects.equals(row.get(0), name))
              .sorted(Comparator.comparing(row -> (Long) row.get(1), keys))
              .toList();
      Partition partition = new Partition(sorted, keys, key.descending() ? -1 : 1, frame);
      IntStream.range(0, sorted.size()).mapToObj(partition::answer).forEach(result::add);
    }
    return result;
  }

  private record Partition(
      List<List<Object>> rows, Comparator<Long> order, int direction, Frame frame) {
    List<Object> answer(int i) {
      List<Long> keys = rows.stream().map(row -> (Long) row.get(1)).toList();
      int size = keys.size();
      int before = keys.indexOf(keys.get(i));
      List<List<Object>> framed =
          IntStream.range(0, size)
              .filter(j -> side(j, i, frame.start()) >= 0 && side(j, i, frame.end()) <= 0)
              .mapToObj(rows::get)
              .toList();
      List<Long> numbers = present(framed, 2, Long.class);
      List<String> words = present(framed, 3, String.class);
      Long shift = (Long) rows.get(i).get(2);
      List<Object> answer = new ArrayList<>(rows.get(i));
      answer.add(i + 1L);
      answer.add(before + 1L);
      answer.add(keys.subList(0, i + 1).stream().distinct().count());
      answer.add(size == 1 ? 0 : before / (size - 1.0));
      answer.add((keys.lastIndexOf(keys.get(i)) + 1.0) / size);
      answer.add(IntStream.range(0, size).mapToLong(j -> j % 4 + 1).sorted().toArray()[i]);
      answer.add(cell(rows, i - 1, 3, null));
      answer.add(shift == null ? null : cell(rows, i + shift, 1, rows.get(i).get(0)));
      answer.add(cell(framed, 0, 3, null));
      answer.add(cell(framed, framed.size() - 1, 3, null));
      answer.add(cell(framed, 2, 3, null));
      answer.add(numbers.stream().filter(n -> n > 0).count());
      answer.add(numbers.stream().reduce(Long::sum).orElse(null));
      answer.add(words.stream().min(Comparator.naturalOrder()).orElse(null));
      answer.add(words.isEmpty() ? null : String.join("-", words));
      return answer;
    }

    /** Whether row j lies before, at or after a bound of row i's frame. */
    int side(int j, int i, Bound bound) {
      long shift =
          bound.offset() == null
              ? 0
              : (Long) bound.offset() * (bound.edge() == Edge.PRECEDING ? -1 : 1);
      Long own = (Long) rows.get(i).get(1);
      return switch (bound.edge()) {
        case UNBOUNDED_PRECEDING -> 1;
        case UNBOUNDED_FOLLOWING -> -1;
        case PRECEDING, CURRENT_ROW, FOLLOWING ->
            frame.unit() == Frame.Unit.ROWS
                ? Long.compare(j, i + shift)
                : order.compare(
                    (Long) rows.get(j).get(1), own == null ? null : own + direction * shift);
      };
    }

    static Object cell(List<List<Object>> rows, long row, int column, Object absent) {
      return row >= 0 && row < rows.size() ? rows.get((int) row).get(column) : absent;
    }

    static <T> List<T> present(List<List<Object>> rows, int column, Class<T> type) {
      return rows.stream().map(row -> type.cast(row.get(column))).filter(Objects::nonNull).toList();
    }
  }
}
