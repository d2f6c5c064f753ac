package planwalk.planner.change;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.index.SortedKeys;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.table.Table;
import planwalk.executor.type.Values;

/** Work on pages whose rows are keys. */
final class KeyPages {
  private static final int LONGEST_VALUE = 64;

  private KeyPages() {}

  /** The positions of the keys with no NULL, which are all that a constraint looks at. */
  static int[] complete(Page keys) {
    boolean[] nulls = null;
    for (int i = 0; i < keys.width(); i++) {
      nulls = Nulls.either(nulls, keys.column(i).nulls());
    }
    return nulls == null ? Positions.range(0, keys.size()) : Positions.where(nulls, false);
  }

  /** The positions of the complete keys that are no longer what they were. */
  static int[] changed(Page before, Page after) {
    TextHeap old = SortedKeys.encode(before);
    TextHeap now = SortedKeys.encode(after);
    return Arrays.stream(complete(before)).filter(row -> !old.same(row, now, row)).toArray();
  }

  /** One key for a message, such as {@code (a, b)=(1, x)}. */
  static String describe(Table table, List<Integer> columns, Page keys, int row) {
    return columns.stream()
            .map(column -> table.fields().get(column).name())
            .collect(Collectors.joining(", ", "(", ")="))
        + values(keys, row);
  }

  /** One row for a message, such as {@code (1, x)}. */
  static String values(Page rows, int row) {
    return IntStream.range(0, rows.width())
        .mapToObj(rows::column)
        .map(column -> shortened(Values.format(column.get(row), column.type())))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private static String shortened(String value) {
    return value.codePointCount(0, value.length()) <= LONGEST_VALUE
        ? value
        : value.substring(0, value.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
  }
}
