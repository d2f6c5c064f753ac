package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.executor.watch.Meters;

/** The external sort, on byte keys of every type, against a plain stable sort of boxed values. */
class SortModelTest {
  private static final List<Type> TYPES =
      List.of(
          Type.BIGINT, Type.TEXT, Type.DOUBLE, Type.decimal(38, 2), Type.NUMERIC, Type.INTERVAL);

  @Test
  void agreesWithTheModelInAnyMemory() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      List<List<Object>> rows =
          Stream.generate(() -> TYPES.stream().map(type -> draw(type, random)).toList())
              .limit(random.nextInt(120))
              .toList();
      List<SortKey> keys = new ArrayList<>();
      Comparator<List<Object>> order = (_, _) -> 0;
      for (int column : random.ints(random.nextInt(1, 4), 0, TYPES.size()).toArray()) {
        SortKey key =
            new SortKey(
                new Scalar.Input(column, TYPES.get(column)),
                random.nextBoolean(),
                random.nextBoolean());
        keys.add(key);
        Comparator<Object> values =
            key.descending() ? (a, b) -> Values.compare(b, a) : Values::compare;
        order =
            order.thenComparing(
                row -> row.get(column),
                key.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
      }
      PhysicalPlan plan = new PhysicalPlan.Sort(Plans.header(TYPES), Plans.scan(TYPES, rows), keys);
      RunOptions options =
          random.nextBoolean()
              ? Plans.classroom(random.nextInt(1, 5), random.nextInt(3, 8))
              : Plans.auto(5, random.nextBoolean() ? 9000 : 1 << 30, 1);
      Outcome outcome =
          Engine.execute(plan, options, new Cancellation(), seed % 2 == 0, new Meters());
      assertThat(Plans.rows(outcome))
          .as("seed " + seed)
          .isEqualTo(rows.stream().sorted(order).toList());
    }
  }

  private static Object draw(Type type, Random random) {
    if (random.nextInt(8) == 0) {
      return null;
    }
    BigInteger whole =
        BigInteger.valueOf(random.nextInt(-12, 13))
            .multiply(BigInteger.TEN.pow(random.nextInt(4) * 9));
    return switch (type.kind()) {
      case TEXT -> {
        String[] pieces = {"", "\0", "a", "a long shared prefix", "é", "\uffff", "😀"};
        yield pieces[random.nextInt(pieces.length)] + pieces[random.nextInt(pieces.length)];
      }
      case DOUBLE -> {
        double[] specials = {Double.NaN, Double.NEGATIVE_INFINITY, -0.0, 0.0, whole.doubleValue()};
        yield specials[Math.min(random.nextInt(9), specials.length - 1)];
      }
      case DECIMAL -> new BigDecimal(whole, type.isFixedDecimal() ? 2 : random.nextInt(12));
      case INTERVAL ->
          new Interval(random.nextInt(-1, 2), random.nextInt(-1, 2) * 30, random.nextInt(-1, 2));
      default -> whole.longValue();
    };
  }
}
