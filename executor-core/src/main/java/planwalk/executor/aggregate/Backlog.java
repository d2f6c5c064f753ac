package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;

/**
 * Rows that one thread has put off grouping, split in memory by the hash of their keys. Each part
 * is later grouped by one thread, in a table that fits the cache and needs no merging.
 */
final class Backlog {
  static final int PARTS = 128;

  /** Rows are split many pages at a time, so that each part gets a fair piece. */
  private static final int ROWS_PER_BATCH = 512 * PARTS;

  /** Some rows, and how they are to be added. */
  record Piece(Aggregation.Adder adder, Page rows) {}

  private final Grouping grouping;
  private final List<List<Piece>> parts =
      Stream.<List<Piece>>generate(ArrayList::new).limit(PARTS).toList();
  private final List<Page> batch = new ArrayList<>();
  private Aggregation.@Nullable Adder adder;
  private int batchRows;

  Backlog(Grouping grouping) {
    this.grouping = grouping;
  }

  void add(Aggregation.Adder next, Page page) {
    if (!next.equals(adder) || batchRows >= ROWS_PER_BATCH) {
      flush();
    }
    adder = next;
    batch.add(page.load());
    batchRows += page.size();
  }

  void flush() {
    if (adder == null || batch.isEmpty()) {
      return;
    }
    Page rows = Page.concat(batch.getFirst().types(), batch);
    batch.clear();
    batchRows = 0;
    long[] codes = Hashing.codes(adder.keysOf(rows, grouping));
    int[] targets = new int[codes.length];
    for (int row = 0; row < targets.length; row++) {
      targets[row] = (int) Hashing.combine(1, codes[row]) & (PARTS - 1);
    }
    int[][] members = Positions.byTarget(targets, PARTS);
    for (int part = 0; part < PARTS; part++) {
      if (members[part].length > 0) {
        parts.get(part).add(new Piece(adder, rows.select(members[part]).compact()));
      }
    }
  }

  /** Hands over one part's pieces, in the order in which they came, once all are flushed. */
  List<Piece> take(int part) {
    List<Piece> pieces = List.copyOf(parts.get(part));
    parts.get(part).clear();
    return pieces;
  }
}
