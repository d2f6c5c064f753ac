package planwalk.executor.trace;

import java.util.List;
import java.util.Map;
import planwalk.executor.shortcut.Saving;

/**
 * What a run measured.
 *
 * @param rowsRead rows read from tables
 * @param pageReads table and spill pages read
 * @param pageWrites spill pages written
 * @param peakPages the most frames that one operator held
 * @param peakBytes the most working memory that the query held
 * @param subqueryRuns how often a dependent join ran its right side
 * @param rowsByNode the rows that each node that ran produced, over all its runs and workers
 * @param runsByNode how often each node that ran was started; on workers, by the busiest. The inner
 *     table of an index join runs once for each lookup
 * @param pagesByNode the pages that each node itself read and wrote, of tables, indexes and spills
 * @param byTask each task's own part of the above, if the plan has an exchange. Bytes of memory are
 *     shared, and counted only for the whole run
 */
public record Counters(
    long rowsRead,
    long pageReads,
    long pageWrites,
    long peakPages,
    long peakBytes,
    long subqueryRuns,
    Map<Integer, Long> rowsByNode,
    Map<Integer, Long> runsByNode,
    Map<Integer, Long> pagesByNode,
    List<Saving> savings,
    Traffic traffic,
    Map<Task, Counters> byTask) {
  private static final int DROPPED = 1 << 30;

  /** The rows that a scan's join filters drop are counted as the output of a node with this id. */
  public static int droppedBy(int scan) {
    return scan + DROPPED;
  }

  /** The rows that a scan has taken from its table, whether or not it passed them on. */
  public static long rowsRead(Map<Integer, Long> rowsByNode, int scan) {
    return rowsByNode.getOrDefault(scan, 0L) + rowsByNode.getOrDefault(droppedBy(scan), 0L);
  }
}
