package planwalk.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.Plans.row;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.page.Page;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;

class TableTest {
  private static final List<Type> TYPES =
      List.of(Type.BIGINT, Type.TEXT, Type.decimal(30, 1), Type.TIMESTAMP, Type.DOUBLE);

  @Test
  void anyRangeReadsBackWhatWasAppendedHoweverItWasPacked() {
    Random random = new Random(1);
    Table table = Table.empty("t", Plans.fields(TYPES));
    List<List<Object>> all = new ArrayList<>();
    for (int batch = 0; batch < 128; batch++) {
      int bits = batch % 64;
      int size = batch == 70 ? Table.SEGMENT_ROWS + 5 : random.nextInt(batch % 3 == 0 ? 600 : 3);
      List<List<Object>> rows = Stream.generate(() -> draw(random, bits)).limit(size).toList();
      table = table.append(Plans.page(TYPES, rows));
      all.addAll(rows);
      int count = random.nextInt(Math.min(all.size(), 900) + 1);
      int from = all.size() - count - (batch % 2 == 0 ? 0 : random.nextInt(all.size() - count + 1));
      int[] odd = IntStream.range(0, count).filter(i -> i % 2 == 1).toArray();
      assertThat(rows(table.rows(from, count))).isEqualTo(all.subList(from, from + count));
      int[] backwards = IntStream.of(odd).map(i -> count - i).toArray();
      for (int[] picked : List.of(odd, backwards)) {
        assertThat(rows(table.rows(from, count).select(picked)))
            .isEqualTo(IntStream.of(picked).mapToObj(i -> all.get(from + i)).toList());
      }
    }
    assertThat(table.rowCount()).isEqualTo(all.size());
  }

  private static List<Object> draw(Random random, int bits) {
    long number = random.nextLong() >> (63 - bits);
    return row(
        random.nextInt(50) == 0 ? null : number,
        random.nextInt(50) == 0 ? null : "ü" + number,
        BigDecimal.valueOf(number).setScale(1),
        LocalDateTime.of(1969, 12, 31, 23, 59).plusNanos(1000L * (int) number),
        random.nextBoolean() ? null : number / 3.0);
  }

  private static List<List<Object>> rows(Page page) {
    return IntStream.range(0, page.size()).mapToObj(page::row).toList();
  }
}
