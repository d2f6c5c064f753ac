package planwalk.executor.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.order.ByteKeys;
import planwalk.executor.order.KeySorter;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.PageCursor;
import planwalk.executor.runtime.Projection;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.trace.Inventory.Listing;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Type;

/**
 * The external merge sort. Equal rows keep the order in which they were added.
 *
 * <ol>
 *   <li><b>Form runs.</b> Fill all B frames, sort them, and write them out as one run.
 *   <li><b>Merge.</b> Each pass merges B − 1 runs at a time into one, with one frame for output.
 *   <li><b>Stream.</b> The last pass is not written: its reader pulls it. An input that fits in the
 *       frames is never written at all.
 * </ol>
 *
 * <p>Inside the sort each row has one more column, its {@link ByteKeys byte key}.
 */
public final class ExternalSort implements AutoCloseable {
  private static final int MOST_RUNS_IN_A_MERGE = 256;

  private final Projection keyColumns;
  private final List<ByteKeys.Direction> directions;
  private final List<Type> keyedTypes;
  private final OperatorMemory memory;
  private final Execution execution;
  private final SortReporter reporter;
  private final Store store;
  private final Frames frames;
  private final Reservation mergeFrames;
  private final List<SpillFile> files = new ArrayList<>();
  private List<SpilledRows> runs = new ArrayList<>();
  private long bytesPerRow;
  private int passes = 1;
  private Listing merging = Listing.NONE;

  /** A sort of one input of a node, under whose id it reports. */
  public ExternalSort(
      PhysicalPlan node,
      Side side,
      List<SortKey> keys,
      OperatorMemory memory,
      Execution execution) {
    PhysicalPlan input = side == Side.LEFT ? node.inputs().getFirst() : node.inputs().getLast();
    List<Type> types = input.types();
    String whose =
        node.inputs().size() == 1 ? "Sort" : side == Side.LEFT ? "Left sort" : "Right sort";
    this.store = new Store(node.id(), Store.Kind.FRAMES, whose, input.fields());
    this.keyColumns = new Projection(keys.stream().map(SortKey::value).toList(), execution);
    this.directions =
        keys.stream()
            .map(key -> new ByteKeys.Direction(key.descending(), key.nullsFirst()))
            .toList();
    this.keyedTypes = Stream.concat(types.stream(), Stream.of(Type.TEXT)).toList();
    this.memory = memory;
    this.execution = execution;
    this.reporter = new SortReporter(node, side, keys, types.size(), execution);
    this.frames =
        new Frames(store.as(Store.Kind.FRAMES, whose + ": frames"), keyedTypes, memory, execution);
    this.mergeFrames = memory.forRows();
  }

  /** Adds rows. Several threads may do so at once. */
  public void add(Page page) {
    TextHeap keys = ByteKeys.encode(keyColumns.apply(page), directions);
    hold(page.beside(Page.of(TextVector.over(Type.TEXT, keys, null))).load());
  }

  private synchronized void hold(Page keyed) {
    bytesPerRow = Math.max(bytesPerRow, keyed.bytes() / Math.max(1, keyed.size()));
    for (Page rest = frames.fill(keyed); rest.size() > 0; rest = frames.fill(rest)) {
      writeRun();
    }
  }

  /** Sorts what the frames hold, if anything, and writes it as a run. */
  public void writeRun() {
    if (frames.rowCount() > 0) {
      if (files.isEmpty()) {
        files.add(execution.newSpillFile(memory));
      }
      runs.add(write(sortFrames(true), runs.size()));
      frames.close();
    }
  }

  public int runCount() {
    return runs.size();
  }

  /** Merges, a whole pass at a time, until there are at most this many runs. */
  public void mergeDownTo(int mostRuns) {
    while (runs.size() > mostRuns) {
      int fanIn = reserveInputFrames();
      passes++;
      files.add(execution.newSpillFile(memory));
      List<SpilledRows> merged = new ArrayList<>();
      for (int from = 0; from < runs.size(); from += fanIn) {
        PageCursor rows = merge(runs.subList(from, Math.min(from + fanIn, runs.size())), false);
        merged.add(write(rows, merged.size()));
      }
      runs = merged;
      files.removeFirst().close();
    }
  }

  /** Ends the input, and gives the rows in order. */
  public PageCursor sorted() {
    PageCursor keyed;
    if (runs.isEmpty()) {
      keyed = sortFrames(false);
    } else {
      writeRun();
      for (int fanIn = reserveInputFrames(); runs.size() > fanIn; fanIn = reserveInputFrames()) {
        mergeDownTo(runs.size() - 1);
      }
      passes++;
      keyed = merge(runs, true);
    }
    int[] columns = Positions.range(0, keyedTypes.size() - 1);
    return () -> {
      Page page = keyed.next();
      return page == null ? null : page.project(columns);
    };
  }

  private PageCursor sortFrames(boolean toDisk) {
    Page rows = frames.takeRows();
    int[] order = KeySorter.sort(RunMerger.keysOf(rows), execution::checkRunning);
    reporter.runFormed(runs.size(), rows, order, toDisk);
    int pageRows = execution.options().rowsPerPage();
    Iterator<Page> pages =
        IntStream.iterate(0, from -> from < order.length, from -> from + pageRows)
            .mapToObj(
                from -> Arrays.copyOfRange(order, from, Math.min(from + pageRows, order.length)))
            .map(rows::select)
            .iterator();
    return () -> pages.hasNext() ? pages.next() : null;
  }

  private PageCursor merge(List<SpilledRows> inputs, boolean last) {
    execution.meters().framesHeld(inputs.size() + 1L);
    reporter.mergeBegan(passes, inputs, last);
    var merger = new RunMerger(inputs, keyedTypes, execution, reporter);
    Store heads = store.as(Store.Kind.FRAMES, store.name() + ": input frames");
    merging.close();
    merging =
        execution.list(
            heads, () -> merger.frames().stream().mapToLong(Page::size).sum(), merger::frames);
    return merger;
  }

  private SpilledRows write(PageCursor rows, int number) {
    SpilledRows run = files.getLast().newList(keyedTypes, page -> reporter.written(number, page));
    execution.listed(store, store.name() + ": pass " + passes + ", run " + (number + 1), run);
    rows.drainTo(
        page -> {
          execution.checkRunning();
          run.add(page);
        });
    run.flush();
    return run;
  }

  /** Takes a frame for as many runs as can be merged at once: B − 1, or what the budget gives. */
  private int reserveInputFrames() {
    int most = execution.options().bufferPages().orElse(MOST_RUNS_IN_A_MERGE + 1) - 1;
    long frameBytes = bytesPerRow * execution.options().rowsPerPage();
    mergeFrames.close();
    mergeFrames.insist(2 * frameBytes);
    int fanIn = 2;
    while (fanIn < Math.min(most, runs.size()) && mergeFrames.tryGrow(frameBytes)) {
      fanIn++;
    }
    return fanIn;
  }

  @Override
  public void close() {
    frames.close();
    mergeFrames.close();
    merging.close();
    files.forEach(SpillFile::close);
  }
}
