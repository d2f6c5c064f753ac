package planwalk.visualizer.story;

import java.util.HashMap;
import java.util.Map;
import planwalk.executor.trace.Counters;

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

  /** This work and another task's. */
  public Progress plus(Progress other) {
    Map<Integer, Long> rows = new HashMap<>(rowsByNode);
    other.rowsByNode.forEach((node, more) -> rows.merge(node, more, Long::sum));
    return new Progress(pageReads + other.pageReads, pageWrites + other.pageWrites, rows);
  }
}
