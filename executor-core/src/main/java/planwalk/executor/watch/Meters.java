package planwalk.executor.watch;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import planwalk.executor.shortcut.Savings;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Task;
import planwalk.executor.trace.Traffic;

/**
 * The live counters of a run. Each is moved in the place where the thing that it counts moves, so a
 * test can override one to inject a fault there.
 */
public class Meters {
  private final LongAdder rowsRead = new LongAdder();
  private final LongAdder pageReads = new LongAdder();
  private final LongAdder pageWrites = new LongAdder();
  private final LongAdder subqueryRuns = new LongAdder();
  private final LongAccumulator peakPages = new LongAccumulator(Math::max, 0);
  private final LongAccumulator peakBytes = new LongAccumulator(Math::max, 0);
  private final Savings savings = new Savings();
  private final RowTally rowsByNode = new RowTally();
  private final Map<Integer, LongAdder> runsByNode = new ConcurrentHashMap<>();
  private final Map<Integer, LongAdder> pagesByNode = new ConcurrentHashMap<>();
  private final Map<Traffic.Link, Traffic.Link> links =
      new TreeMap<>(
          Comparator.comparingInt(Traffic.Link::node)
              .thenComparingInt(Traffic.Link::from)
              .thenComparingInt(Traffic.Link::to));
  private final Map<Task, Meters> tasks = new ConcurrentHashMap<>();

  /** The counters of one task of this run. */
  public Meters forTask(Task task) {
    return tasks.computeIfAbsent(task, _ -> new TaskMeters(this));
  }

  /** Adds what one run of a sender gave one receiver. */
  public void sent(Traffic.Link link) {
    synchronized (links) {
      links.merge(link, link, Traffic.Link::plus);
    }
  }

  public void tablePageRead(int node, int rows) {
    rowsRead.add(rows);
    pageReads.increment();
    pageMoved(node);
  }

  public void spillPageRead(int node) {
    pageReads.increment();
    pageMoved(node);
  }

  public void spillPageWritten(int node) {
    pageWrites.increment();
    pageMoved(node);
  }

  private void pageMoved(int node) {
    pagesByNode.computeIfAbsent(node, _ -> new LongAdder()).increment();
  }

  /**
   * Notes that a shortcut made some work {@code done}, where it would have been {@code without}.
   */
  public final void saved(int node, Shortcut shortcut, long done, long without) {
    saved(node, shortcut, node, done, without);
  }

  /** The same for a shortcut that another node made possible. */
  public void saved(int node, Shortcut shortcut, int cause, long done, long without) {
    savings.add(node, shortcut, cause, done, without);
  }

  public void subqueryRun() {
    subqueryRuns.increment();
  }

  /** Notes that one operator holds this many frames. */
  public void framesHeld(long frames) {
    peakPages.accumulate(frames);
  }

  /** Notes that the whole query holds this much working memory. */
  public void bytesHeld(long bytes) {
    peakBytes.accumulate(bytes);
  }

  public LongAdder rowsOf(int node) {
    return rowsByNode.of(node);
  }

  public void nodeStarted(int node) {
    runsByNode.computeIfAbsent(node, _ -> new LongAdder()).increment();
  }

  public long pageReads() {
    return pageReads.sum();
  }

  public long pageWrites() {
    return pageWrites.sum();
  }

  Map<Integer, Long> rowsByNode() {
    return rowsByNode.read();
  }

  private static Map<Integer, Long> sums(Map<Integer, LongAdder> byNode) {
    Map<Integer, Long> sums = HashMap.newHashMap(byNode.size());
    byNode.forEach(
        (node, counter) -> {
          if (node >= 0) {
            sums.put(node, counter.sum());
          }
        });
    return Collections.unmodifiableMap(sums);
  }

  /** The counters, once the run has ended. */
  public Counters read() {
    Map<Task, Counters> byTask = new HashMap<>();
    Map<Integer, Long> rows = new HashMap<>(rowsByNode());
    tasks.forEach((task, meters) -> byTask.put(task, meters.read()));
    Map<Integer, Long> runs = new HashMap<>(sums(runsByNode));
    for (Counters task : byTask.values()) {
      task.rowsByNode().forEach((node, own) -> rows.merge(node, own, Long::sum));
      task.runsByNode().forEach((node, own) -> runs.merge(node, own, Math::max));
    }
    return new Counters(
        rowsRead.sum(),
        pageReads(),
        pageWrites(),
        peakPages.get(),
        peakBytes.get(),
        subqueryRuns.sum(),
        Map.copyOf(rows),
        Map.copyOf(runs),
        sums(pagesByNode),
        savings.read(),
        new Traffic(List.copyOf(links.values())),
        Map.copyOf(byTask));
  }
}
