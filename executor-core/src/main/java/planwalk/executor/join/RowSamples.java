package planwalk.executor.join;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.trace.Sampler;

/** Picks and copies the rows that a join's events show. */
final class RowSamples {
  /** Enough for a classroom block or chain to be seen whole. */
  static final int MOST_SHOWN = 24;

  private static final int FIRST_ROWS_OF_A_LONG_PAGE = 3;

  private RowSamples() {}

  static Row row(KeyedRows rows, int row) {
    return Sampler.row(rows.rows(), rows.keys(), row);
  }

  static Rows rows(KeyedRows rows, IntStream positions) {
    List<Row> shown = new ArrayList<>();
    long count = 0;
    for (PrimitiveIterator.OfInt each = positions.iterator(); each.hasNext(); count++) {
      int row = each.nextInt();
      if (count < MOST_SHOWN) {
        shown.add(row(rows, row));
      }
    }
    return new Rows(List.copyOf(shown), count);
  }

  static Event.Slot slot(KeyedRows rows, HashTable table, int slot) {
    return new Event.Slot(slot, rows(rows, table.chain(slot)));
  }

  /** Every row of a short page. Of a long one, the first few and the first of each other sort. */
  static IntStream varied(int size, IntFunction<Object> sortOf) {
    int first = size <= Sampler.WHOLE_PAGE_ROWS ? size : FIRST_ROWS_OF_A_LONG_PAGE;
    Set<Object> seen = new HashSet<>();
    return IntStream.range(0, size).filter(row -> seen.add(sortOf.apply(row)) || row < first);
  }
}
