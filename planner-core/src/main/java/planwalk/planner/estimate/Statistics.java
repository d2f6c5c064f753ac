package planwalk.planner.estimate;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Table;

/**
 * What is known of a table's columns. Each fact is worked out when first asked for. A table never
 * changes, so none goes stale, and all are forgotten with their table.
 */
final class Statistics {
  private static final int SAMPLE_ROWS = 1000;
  private static final Map<Table, Statistics> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** A column's distinct values, NULL aside, and the share of its rows that are NULL. */
  record Counts(double distinct, double nullShare) {}

  private final Map<Integer, Counts> counts = new ConcurrentHashMap<>();
  private final Map<Integer, Vector> samples = new ConcurrentHashMap<>();
  private final Map<Integer, Distribution> distributions = new ConcurrentHashMap<>();

  private Statistics() {}

  static Counts counts(Table table, int column) {
    return of(table).counts.computeIfAbsent(column, _ -> count(table, column));
  }

  static Distribution distribution(Table table, int column) {
    return of(table)
        .distributions
        .computeIfAbsent(
            column, _ -> new Distribution(sample(table, column), counts(table, column).distinct));
  }

  static int sampleSize(Table table) {
    return Math.min(table.rowCount(), SAMPLE_ROWS);
  }

  /** A column of the sample, which has the same rows for every column. */
  static Vector sample(Table table, int column) {
    return of(table).samples.computeIfAbsent(column, _ -> draw(table, column));
  }

  private static Statistics of(Table table) {
    return KNOWN.computeIfAbsent(table, _ -> new Statistics());
  }

  private static Counts count(Table table, int column) {
    boolean isKey = table.keys().stream().anyMatch(key -> key.columns().equals(List.of(column)));
    if (isKey && table.isNotNull(column)) {
      return new Counts(table.rowCount(), 0);
    }
    DistinctCounter distinct = new DistinctCounter();
    double nulls = 0;
    for (int from = 0; from < table.rowCount(); from += Table.SEGMENT_ROWS) {
      int size = Math.min(Table.SEGMENT_ROWS, table.rowCount() - from);
      Vector values = table.rows(new int[] {column}, from, size).column(0);
      long[] codes = Hashing.codes(values);
      for (int row = 0; row < size; row++) {
        if (values.isNull(row)) {
          nulls++;
        } else {
          distinct.add(codes[row]);
        }
      }
    }
    return new Counts(
        Math.min(distinct.count(), table.rowCount()), nulls / Math.max(1, table.rowCount()));
  }

  /** One row from each of as many equal stretches, at random so that no pattern can fool it. */
  private static Vector draw(Table table, int column) {
    int size = sampleSize(table);
    Random random = new Random(0);
    VectorBuilder sample = new VectorBuilder(table.fields().get(column).type(), size);
    for (long i = 0; i < size; i++) {
      int from = (int) (i * table.rowCount() / size);
      int to = (int) ((i + 1) * table.rowCount() / size);
      sample.append(table.rows(new int[] {column}, random.nextInt(from, to), 1).column(0).get(0));
    }
    return sample.build();
  }
}
