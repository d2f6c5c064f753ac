package planwalk.executor.numbering;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

class GroupNumberingTest {
  private static final int ROWS = 4000;
  private static final int PAGE = 250;

  private record Column(Type type, IntFunction<Object> value) {}

  /** Keys that drift, jump and turn NULL late make it change its packing and its table. */
  @Test
  void numbersRowsAsAMapDoes() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      List<Column> columns =
          IntStream.range(0, 1 + seed % 3).mapToObj(_ -> column(random)).toList();
      var numbering =
          new GroupNumbering(columns.stream().map(Column::type).toList(), random.nextInt(3) << 16);
      Map<List<Object>, Integer> model = new LinkedHashMap<>();
      for (int from = 0; from < ROWS; from += PAGE) {
        Page page = page(columns, from);
        int[] groups = new int[PAGE];
        List<Integer> firstRows = new ArrayList<>();
        for (int row = 0; row < PAGE; row++) {
          if (model.putIfAbsent(page.row(row), model.size()) == null) {
            firstRows.add(row);
          }
          groups[row] = model.get(page.row(row));
        }
        GroupNumbering.Assignment found = numbering.assign(page);
        assertThat(found.groups()).as("seed " + seed).isEqualTo(groups);
        assertThat(IntStream.of(found.firstRows()).boxed().toList()).isEqualTo(firstRows);
      }
      Page keys = numbering.keys(0, numbering.size());
      assertThat(IntStream.range(0, keys.size()).mapToObj(keys::row).toList())
          .isEqualTo(List.copyOf(model.keySet()));
    }
  }

  @Test
  void takesAnArrayForCloseKeysAndLeavesItWhenTheySpread() {
    var numbering = new GroupNumbering(List.of(Type.BIGINT), 1 << 20);
    long[] close = IntStream.range(0, 2000).asLongStream().toArray();
    numbering.assign(Page.of(new LongVector(Type.BIGINT, close, null)));
    assertThat(numbering.indexesDirectly()).isTrue();
    assertThat(numbering.assign(Page.of(Vector.of(Type.BIGINT, 1L << 40, 5L))).groups())
        .containsExactly(2000, 5);
    assertThat(numbering.indexesDirectly()).isFalse();
  }

  private static Page page(List<Column> columns, int from) {
    return Page.of(
        PAGE,
        columns.stream()
            .map(
                it ->
                    Vector.of(
                        it.type, IntStream.range(from, from + PAGE).mapToObj(it.value).toArray()))
            .toList());
  }

  private static Column column(Random random) {
    long[] far = {Long.MIN_VALUE, Long.MAX_VALUE, 0, 1L << 35, -1L << 20};
    int change = random.nextInt(ROWS);
    List<Column> kinds =
        List.of(
            new Column(Type.BIGINT, _ -> random.nextLong(-3, 4)),
            new Column(Type.BIGINT, row -> row / 3L),
            new Column(Type.BIGINT, row -> -50L * (row / 2)),
            new Column(Type.BIGINT, row -> row < change ? row % 40 : far[random.nextInt(5)]),
            new Column(Type.BIGINT, _ -> Long.MAX_VALUE - random.nextInt(9)),
            new Column(Type.TEXT, row -> "k" + random.nextInt(row < change ? 3 : 900)),
            new Column(Type.DOUBLE, _ -> random.nextInt(1, 9) / 4.0),
            new Column(
                Type.decimal(38, 1),
                row -> BigDecimal.valueOf(row % 7).movePointRight(row % 401 == 0 ? 25 : 0)));
    Column plain = kinds.get(random.nextInt(kinds.size()));
    int firstNull = random.nextInt(2 * ROWS);
    return new Column(
        plain.type,
        row -> row > firstNull && random.nextInt(9) == 0 ? null : plain.value.apply(row));
  }
}
