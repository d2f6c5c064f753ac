package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.shortcut.Saving;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.trace.Event;
import planwalk.executor.type.Type;

/** Each layout of hash table, large enough for several threads to build, against a merge join. */
class LargeJoinTest {
  private static final int HELD_ROWS = 34_000;
  private static final int STREAMED_ROWS = 3000;
  private static final RunOptions OPTIONS = Plans.auto(2048, 1 << 30, 3);
  private static final List<JoinKind> KINDS =
      List.of(JoinKind.INNER, JoinKind.FULL, JoinKind.SEMI, JoinKind.ANTI, JoinKind.MARK);

  /** A way to make a key of a number, and how the table should then find its slot. */
  enum Shape {
    DENSE("key \\+ \\d+", n -> Plans.row(n - 500)),
    GAPPED("rank\\(key\\)", n -> Plans.row(Long.MAX_VALUE - 37 * (n + 100))),
    SPARSE("hash\\(key\\) mod \\d+", n -> Plans.row(Hashing.combine(0, n))),
    TEXT("hash\\(key\\) mod \\d+", n -> Plans.row("é".repeat((int) (n & 7)) + n)),
    DENSE_PAIR("packed key.*", n -> Plans.row(n >> 4, n & 15)),
    SPARSE_PAIR("hash\\(packed key\\) mod \\d+", n -> Plans.row(n * 1_000_003, -n % 9)),
    WIDE_PAIR("hash\\(key\\) mod \\d+", n -> Plans.row(n << 40, n << 30));

    private final String formula;

    @SuppressWarnings("ImmutableEnumChecker")
    private final LongFunction<List<Object>> key;

    Shape(String formula, LongFunction<List<Object>> key) {
      this.formula = formula;
      this.key = key;
    }
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void agreesWithAMergeJoin(Shape shape) {
    Random random = new Random(shape.name().hashCode());
    for (int rowsPerKey : List.of(1, 5)) {
      int keys = HELD_ROWS / rowsPerKey;
      PhysicalPlan held =
          table(shape, IntStream.range(0, HELD_ROWS).map(i -> i * 7 % keys), random);
      PhysicalPlan streamed = table(shape, random.ints(STREAMED_ROWS, -100, keys + 100), random);
      for (JoinKind kind : KINDS) {
        Side side = random.nextBoolean() ? Side.LEFT : Side.RIGHT;
        JoinSpec spec = spec(kind, held.types(), random.nextInt(4) == 0, random.nextBoolean());
        JoinMethod hash = new JoinMethod.Hash(false, HELD_ROWS, false);
        PhysicalPlan plan = join(held, streamed, spec, hash, side);
        JoinMethod merge = Plans.method(JoinAlgorithm.SORT_MERGE, 0);
        assertThat(digest(Plans.run(plan, OPTIONS)))
            .as("%s, holding %s, %d rows a key", spec, side, rowsPerKey)
            .isEqualTo(digest(Plans.run(join(held, streamed, spec, merge, side), OPTIONS)));
      }
      if (rowsPerKey == 1) {
        assertThat(built(held, streamed).formula()).matches(shape.formula);
      }
    }
  }

  @Test
  void tellsApartKeysThatDifferOnlyInTheirHighestBits() {
    List<List<Object>> rows = LongStream.range(0, 8).mapToObj(i -> Plans.row(i << 61)).toList();
    PhysicalPlan keys = Plans.scan(List.of(Type.BIGINT), rows);
    JoinMethod hash = Plans.method(JoinAlgorithm.HASH, rows.size());
    PhysicalPlan plan = join(keys, keys, Plans.onFirstColumn(JoinKind.INNER), hash, Side.RIGHT);
    for (RunOptions options : List.of(OPTIONS, Plans.classroom(3, 7))) {
      assertThat(Plans.rows(Plans.run(plan, options)))
          .hasSize(8)
          .allMatch(row -> row.getFirst().equals(row.getLast()));
    }
  }

  @Test
  void filtersOutMissesAndBringsKeysTogetherWithoutLosingAMatch() {
    Random random = new Random(1);
    PhysicalPlan held = table(Shape.SPARSE, random.ints(HELD_ROWS, 0, 5000), random);
    PhysicalPlan streamed = table(Shape.SPARSE, random.ints(30_000, 0, 100_000), random);
    JoinSpec spec = spec(JoinKind.LEFT, held.types(), false, false);
    JoinMethod hash = Plans.method(JoinAlgorithm.HASH, HELD_ROWS);
    JoinMethod merge = Plans.method(JoinAlgorithm.SORT_MERGE, 0);
    Outcome outcome =
        Plans.run(join(held, streamed, spec, hash, Side.RIGHT), Plans.auto(2048, 1 << 30, 1));
    assertThat(digest(outcome))
        .isEqualTo(digest(Plans.run(join(held, streamed, spec, merge, Side.RIGHT), OPTIONS)));
    assertThat(outcome.counters().savings())
        .extracting(Saving::shortcut)
        .containsExactly(Shortcut.MISS_FILTER, Shortcut.KEYS_TOGETHER);
  }

  /**
   * Decimals that outgrow a long have hashes of 32 bits, so keys that share one are easy to make.
   */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void checksOneRowOfAKeyOnlyIfNoTwoKeysShareAHash(boolean share) {
    BigInteger large = BigInteger.ONE.shiftLeft(100).add(BigInteger.valueOf(101));
    BigInteger other = large.add(BigInteger.valueOf(share ? (1L << 32) - 31 : 2));
    List<BigDecimal> twins = List.of(new BigDecimal(large), new BigDecimal(other));
    assertThat(twins.getFirst().hashCode() == twins.getLast().hashCode()).isEqualTo(share);
    List<Type> types = List.of(Type.decimal(38, 0), Type.BIGINT);
    List<List<Object>> rows =
        LongStream.range(0, 5000)
            .mapToObj(
                i ->
                    Plans.row(
                        i % 500 < 2 ? twins.get((int) i % 2) : BigDecimal.valueOf(i % 500), i))
            .toList();
    PhysicalPlan table = Plans.scan(types, rows);
    JoinSpec spec = spec(JoinKind.INNER, types, false, false);
    JoinMethod hash = Plans.method(JoinAlgorithm.HASH, rows.size());
    Outcome outcome =
        Plans.run(join(table, table, spec, hash, Side.RIGHT), Plans.auto(500, 1 << 30, 1));
    assertThat(outcome.orThrow().result().rowCount()).isEqualTo(50_000);
    assertThat(outcome.counters().savings().stream().map(Saving::shortcut))
        .containsExactlyElementsOf(share ? List.of() : List.of(Shortcut.ONE_CHECK_A_KEY));
  }

  /** The keys spread out both ways, and with the larger step soon outgrow a bitmap. */
  @ParameterizedTest
  @ValueSource(ints = {1, 100_000})
  void keepsEveryKeyOfADistinctBuild(int step) {
    Random random = new Random(step);
    int[] keys = IntStream.range(1, 20_000).map(i -> random.nextInt(-i, i) / 8 * step).toArray();
    PhysicalPlan sought = Plans.scan(IntStream.range(-3000, 3000).map(i -> i * step));
    JoinSpec spec = Plans.onFirstColumn(JoinKind.SEMI);
    JoinMethod hash = new JoinMethod.Hash(false, keys.length, true);
    PhysicalPlan plan = join(Plans.scan(IntStream.of(keys)), sought, spec, hash, Side.RIGHT);
    assertThat(Plans.rows(Plans.run(plan, Plans.auto(100, 1 << 30, 3))))
        .isEqualTo(
            IntStream.of(keys).distinct().sorted().mapToObj(key -> Plans.row((long) key)).toList());
  }

  private static Event.Built built(PhysicalPlan held, PhysicalPlan streamed) {
    JoinSpec spec = spec(JoinKind.INNER, held.types(), false, false);
    JoinMethod hash = new JoinMethod.Hash(false, HELD_ROWS, false);
    return Engine.record(join(held, streamed, spec, hash, Side.RIGHT), OPTIONS, new Cancellation())
        .recording()
        .entries()
        .stream()
        .map(entry -> entry.event() instanceof Event.Built built ? built : null)
        .filter(built -> built != null)
        .findFirst()
        .orElseThrow();
  }

  private static PhysicalPlan join(
      PhysicalPlan held, PhysicalPlan streamed, JoinSpec spec, JoinMethod method, Side side) {
    return side == Side.LEFT
        ? Plans.join(held, streamed, spec, method, side)
        : Plans.join(streamed, held, spec, method, side);
  }

  /** Rows are the key's columns and then a value. A few have a NULL in the key. */
  private static PhysicalPlan table(Shape shape, IntStream numbers, Random random) {
    List<List<Object>> rows = new ArrayList<>();
    for (int number : numbers.toArray()) {
      List<Object> row = new ArrayList<>(shape.key.apply(number));
      if (random.nextInt(500) == 0) {
        row.set(random.nextInt(row.size()), null);
      }
      row.add(random.nextLong(10));
      rows.add(row);
    }
    List<Type> types = new ArrayList<>();
    shape.key.apply(0).forEach(value -> types.add(value instanceof Long ? Type.BIGINT : Type.TEXT));
    types.add(Type.BIGINT);
    return Plans.scan(types, rows);
  }

  private static JoinSpec spec(JoinKind kind, List<Type> types, boolean nullSafe, boolean less) {
    int value = types.size() - 1;
    List<JoinSpec.Key> keys =
        IntStream.range(0, value)
            .mapToObj(i -> new Scalar.Input(i, types.get(i)))
            .map(column -> new JoinSpec.Key(column, column, nullSafe))
            .toList();
    Scalar residual =
        Plans.predicate(
            Function.LESS,
            new Scalar.Input(value, Type.BIGINT),
            new Scalar.Input(types.size() + value, Type.BIGINT));
    return new JoinSpec(kind, keys, less ? residual : null, null, false);
  }

  /** The number of rows and the sum of their hashes, which their order does not change. */
  private static List<Long> digest(Outcome outcome) {
    long sum = 0;
    for (Page page : outcome.orThrow().result().pages()) {
      for (long code : Hashing.codes(page)) {
        sum += Hashing.combine(0, code);
      }
    }
    return List.of((long) outcome.result().rowCount(), sum);
  }
}
