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
    Map<Task, Counters> byTask) {}
