package planwalk.executor.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

class TableEditsTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTableChangesAsAListDoes(boolean clustered) {
    Table table =
        Table.empty("t", List.of(new Field("k", Type.BIGINT)))
            .with(Definition.NONE.clusteredOn(clustered ? List.of(0) : List.of()));
    List<Long> model = new ArrayList<>();
    for (int step = 0; step < 400; step++) {
      int[] rows = IntStream.range(0, model.size()).filter(_ -> random.nextInt(20) == 0).toArray();
      switch (random.nextInt(4)) {
        case 0 -> {
          table = table.delete(rows);
          Arrays.stream(rows).boxed().toList().reversed().forEach(row -> model.remove((int) row));
        }
        case 1 -> {
          List<Long> values = keys(rows.length);
          table = table.replace(rows, page(values));
          IntStream.range(0, rows.length).forEach(i -> model.set(rows[i], values.get(i)));
        }
        default -> {
          List<Long> values = keys(random.nextInt(9));
          table = table.append(page(values));
          model.addAll(values);
        }
      }
      if (clustered) {
        model.sort(Comparator.nullsLast(Comparator.naturalOrder()));
      }
      List<Long> wanted = keys(random.nextBoolean() ? 2 : 60);
      assertThat(table.count(List.of(0), page(wanted)))
          .isEqualTo(wanted.stream().mapToInt(key -> Collections.frequency(model, key)).toArray());
      if (random.nextBoolean()) {
        assertHolds(table, model);
      }
    }
  }

  private void assertHolds(Table table, List<Long> model) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, model.size()).boxed().toList());
    Collections.shuffle(order, random);
    Page rows = table.numbered("n", "row").gather(order.stream().mapToInt(row -> row).toArray());

    assertThat(table.rowCount()).isEqualTo(model.size());
    assertThat(IntStream.range(0, rows.size()).mapToObj(rows::row).toList())
        .isEqualTo(order.stream().map(row -> Arrays.asList(model.get(row), (long) row)).toList());
  }

  private List<Long> keys(int count) {
    return Stream.generate(() -> random.nextInt(9) == 0 ? null : (Long) random.nextLong(-20, 20))
        .limit(count)
        .toList();
  }

  private static Page page(List<Long> keys) {
    return Page.of(Vector.of(Type.BIGINT, keys.toArray()));
  }
}
