package planwalk.executor.spill;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.type.Type;

/** Splits rows among lists on disk. It holds an output frame for each list. */
public final class Partitioner implements AutoCloseable {
  /** Hears of each page that is written. */
  @FunctionalInterface
  public interface Listener {
    void written(int partition, Page page);
  }

  private final SpillFile file;
  private final List<SpilledRows> lists;

  public Partitioner(SpillFile file, List<Type> types, int count, Listener listener) {
    this.file = file;
    this.lists =
        IntStream.range(0, count)
            .mapToObj(i -> file.newList(types, page -> listener.written(i, page)))
            .toList();
  }

  /** Adds each row to the partition that its route names. A negative route leaves the row out. */
  public void add(Page page, int[] routes) {
    int[][] members = Positions.byTarget(routes, lists.size());
    for (int partition = 0; partition < members.length; partition++) {
      if (members[partition].length > 0) {
        add(partition, page.select(members[partition]).load());
      }
    }
  }

  public synchronized void add(int partition, Page rows) {
    lists.get(partition).add(rows);
  }

  /** Writes the partly filled output frames. */
  public void finish() {
    lists.forEach(SpilledRows::flush);
  }

  public int count() {
    return lists.size();
  }

  public SpilledRows get(int partition) {
    return lists.get(partition);
  }

  @Override
  public void close() {
    file.close();
  }
}
