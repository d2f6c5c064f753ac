package planwalk.executor.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.executor.order.ByteKeys.Direction;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** Inputs large enough to be dealt and shared out. Byte keys, which merges use, are the model. */
class KeySorterTest {
  private static final int ROWS = Deal.FEWEST_ROWS + 77;
  private static final int POOL = 5000;

  private static final Jobs THREADS =
      new Jobs() {
        @Override
        public int threads() {
          return 3;
        }

        @Override
        public void forEach(int count, IntConsumer job) {
          IntStream.range(0, count).parallel().forEach(job);
        }
      };

  private final Random random = new Random(1);

  @Test
  void ordersEveryKindOfKeyAndKeepsTiesAsTheyCame() {
    List<Vector> columns =
        List.of(
            drawn(Type.BIGINT, _ -> random.nextLong()),
            drawn(Type.BIGINT, i -> i % 2 == 0 ? 7 : i % 99 == 0 ? Long.MIN_VALUE : (long) i),
            drawn(Type.INTEGER, i -> i % 3L),
            drawn(Type.DOUBLE, _ -> random.nextGaussian()),
            drawn(Type.TEXT, i -> "é" + i % 40),
            Vector.of(Type.TEXT, IntStream.range(0, ROWS).mapToObj(this::longText).toArray()));
    for (int first = 0; first < columns.size(); first++) {
      Page keys = Page.of(columns.get(first), columns.get((first + 3) % columns.size()));
      List<Direction> directions = List.of(direction(), direction());
      assertInOrder(keys, directions, KeySorter.sort(keys, directions, THREADS));
      assertInOrder(keys, directions, dealtAndSorted(keys, directions));
    }
  }

  private static int[] dealtAndSorted(Page keys, List<Direction> directions) {
    long[] numbers = IntStream.range(0, ROWS).asLongStream().toArray();
    Page rows = keys.beside(Page.of(new LongVector(Type.BIGINT, numbers, null)));
    Deal deal = new Deal(keys, directions, THREADS);
    Page dealt = deal.apply(rows, column -> column < 2);
    int[] order =
        KeySorter.sort(dealt.project(Positions.range(0, 2)), directions, deal.starts(), THREADS);
    long[] origins = ((LongVector) dealt.column(2)).values();
    return IntStream.of(order).map(row -> (int) origins[row]).toArray();
  }

  private static void assertInOrder(Page keys, List<Direction> directions, int[] order) {
    TextHeap bytes = ByteKeys.encode(keys, directions);
    IntStream misplaced =
        IntStream.range(1, order.length)
            .filter(
                i -> {
                  int byKey = bytes.compare(order[i - 1], bytes, order[i]);
                  return byKey > 0 || (byKey == 0 && order[i - 1] >= order[i]);
                });
    assertThat(order.length).isEqualTo(ROWS);
    assertThat(misplaced.findFirst()).as(keys.types() + " " + directions).isEmpty();
  }

  private Direction direction() {
    return new Direction(random.nextBoolean(), random.nextBoolean());
  }

  private String longText(int row) {
    return row % 50 == 0
        ? null
        : "a shared prefix".substring(0, 12 + row % 4) + random.nextInt(POOL);
  }

  private Vector drawn(Type type, IntFunction<Object> value) {
    Object[] pool = IntStream.range(0, POOL).mapToObj(i -> i < 9 ? null : value.apply(i)).toArray();
    return Vector.of(type, pool).gather(random.ints(ROWS, 0, POOL).toArray());
  }
}
