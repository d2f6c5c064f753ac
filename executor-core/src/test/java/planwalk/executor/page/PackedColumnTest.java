package planwalk.executor.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search of packed values finds the rows that a look at each value does. */
class PackedColumnTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 12, 15, 16, 23, 24, 31, 32, 39, 47, 55, 56, 63, 64})
  void valuesOfEveryWidthAreFound(int bits) {
    Random random = new Random(bits);
    for (int trial = 0; trial < 150; trial++) {
      long least = random.nextBoolean() ? random.nextInt(200) - 100 : random.nextLong();
      long[] values = new long[1 + random.nextInt(900)];
      long mask = -1L >>> (Long.SIZE - bits);
      Arrays.setAll(values, i -> least + (i < 2 ? mask * i : random.nextLong() & mask));
      if (random.nextBoolean()) {
        Arrays.sort(values);
      }
      boolean[] nulls = new boolean[values.length];
      nulls[random.nextInt(nulls.length)] = trial % 3 == 0;
      int from = random.nextInt(values.length);
      int size = values.length - from;
      PackedLongs packed = new PackedLongs(values);
      assertThat(packed.range(from, size)).isEqualTo(Arrays.copyOfRange(values, from, from + size));

      int[] rows = trial % 4 == 0 ? random.ints(size / 2, 0, size).toArray() : null;
      var all = new PackedColumn(packed, null, trial % 3 == 0 ? nulls : null, from, size, null);
      PackedColumn column = rows == null ? all : all.at(rows);
      int[] places =
          IntStream.range(0, column.size()).map(i -> from + (rows == null ? i : rows[i])).toArray();

      long low = trial % 7 == 0 ? Long.MIN_VALUE : near(values, random);
      long high = trial % 5 == 0 ? Long.MAX_VALUE : near(values, random);
      assertThat(column.between(low, high))
          .as("trial %d", trial)
          .isEqualTo(where(values, nulls, places, value -> low <= value && value <= high));

      long middle = Math.clamp(near(values, random), Long.MIN_VALUE + 999, Long.MAX_VALUE - 999);
      long[] keys =
          LongStream.concat(
                  LongStream.of(middle),
                  random.longs(random.nextInt(30), middle - 300, middle + 300))
              .sorted()
              .toArray();
      KeyBitmap bitmap = KeyBitmap.of(keys, null, new KeyRange(keys[0], keys[keys.length - 1]));
      assertThat(column.among(bitmap))
          .as("trial %d", trial)
          .isEqualTo(where(values, nulls, places, value -> Arrays.binarySearch(keys, value) >= 0));
    }
  }

  private static long near(long[] values, Random random) {
    return values[random.nextInt(values.length)] + random.nextInt(3) - 1;
  }

  private static int[] where(long[] values, boolean[] nulls, int[] places, LongPredicate test) {
    return IntStream.range(0, places.length)
        .filter(i -> !nulls[places[i]] && test.test(values[places[i]]))
        .toArray();
  }
}
