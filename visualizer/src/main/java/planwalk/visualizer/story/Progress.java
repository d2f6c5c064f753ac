package planwalk.visualizer.story;

import java.util.HashMap;
import java.util.Map;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Recording;

/**
 * What the run has done up to and including a moment.
 *
 * @param rowsByNode the rows that each plan node has produced
 */
public record Progress(long pageReads, long pageWrites, Map<Integer, Long> rowsByNode) {
  public static final Progress NOT_STARTED = new Progress(0, 0, Map.of());

  public static Progress of(Counters counters) {
    return new Progress(counters.pageReads(), counters.pageWrites(), counters.rowsByNode());
  }

  /** What an event's own task had done by then. */
  public static Progress of(Recording.Entry entry) {
    return new Progress(entry.pageReads(), entry.pageWrites(), entry.rowsByNode());
  }

  public long pageIo() {
    return pageReads + pageWrites;
  }

  /** A row counts once for each node that has produced it. */
  public long rows() {
    return rowsByNode.values().stream().mapToLong(Long::longValue).sum();
  }

  /** This work and another task's. */
  public Progress plus(Progress other) {
    Map<Integer, Long> rows = new HashMap<>(rowsByNode);
    other.rowsByNode.forEach((node, more) -> rows.merge(node, more, Long::sum));
    return new Progress(pageReads + other.pageReads, pageWrites + other.pageWrites, rows);
  }
}
