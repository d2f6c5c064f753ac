package planwalk.executor.sort;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.order.ByteKeys;
import planwalk.executor.order.Deal;
import planwalk.executor.order.KeySorter;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.PageCursor;
import planwalk.executor.runtime.Projection;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Inventory.Listing;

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
 * <p>In the frames, a row is followed by those of its keys that had to be worked out. On disk it is
 * followed by its {@link ByteKeys byte key}, which is all that a merge compares.
 */
public final class ExternalSort implements AutoCloseable {
  private static final int MOST_RUNS_IN_A_MERGE = 256;

  private final int node;
  private final List<SortKey> keys;
  private final Projection computedKeys;
  private final int[] columns;
  private final int[] keyColumns;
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
  private @Nullable Contenders contenders;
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
    this.node = node.id();
    this.keys = keys;
    this.columns = Positions.range(0, types.size());
    this.keyColumns = new int[keys.size()];
    List<Scalar> computed = new ArrayList<>();
    for (int i = 0; i < keyColumns.length; i++) {
      if (keys.get(i).value() instanceof Scalar.Input column) {
        keyColumns[i] = column.index();
      } else {
        keyColumns[i] = types.size() + computed.size();
        computed.add(keys.get(i).value());
      }
    }
    this.computedKeys = new Projection(computed, execution);
    this.directions = keys.stream().map(SortKey::direction).toList();
    this.keyedTypes = Stream.concat(types.stream(), Stream.of(Type.TEXT)).toList();
    this.memory = memory;
    this.execution = execution;
    this.reporter = new SortReporter(node, side, keys, types.size(), execution);
    List<Type> held = Stream.concat(types.stream(), computed.stream().map(Scalar::type)).toList();
    this.frames =
        new Frames(store.as(Store.Kind.FRAMES, whose + ": frames"), held, memory, execution);
    this.mergeFrames = memory.forRows();
  }

  /**
   * Says that of the rows that agree on some leading keys, only so many will be read. With
   * shortcuts on, most of the others are then dropped as they come.
   */
  public void needOnlyFirst(int rows, int partitionKeys) {
    if (execution.options().shortcuts()) {
      contenders = new Contenders(rows, keys.subList(0, partitionKeys + 1), memory);
    }
  }

  /** Adds rows. Several threads may do so at once. */
  public void add(Page page) {
    Page keyed = page.beside(computedKeys.apply(page));
    if (contenders != null) {
      keyed = keyed.select(contenders.of(keyed.project(keyColumns)));
      execution.meters().saved(node, Shortcut.FIRST_ROWS, keyed.size(), page.size());
    }
    hold(keyed.load());
  }

  private synchronized void hold(Page keyed) {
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
      runs.add(write(withByteKeys(sortFrames(true)), runs.size()));
      frames.close();
    }
  }

  /** The rows in the frames, as they came. Any keys that were worked out follow their columns. */
  public List<Page> unsorted() {
    return frames.pieces();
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
    if (runs.isEmpty()) {
      return pagesOf(sortedInMemory());
    }
    writeRun();
    for (int fanIn = reserveInputFrames(); runs.size() > fanIn; fanIn = reserveInputFrames()) {
      mergeDownTo(runs.size() - 1);
    }
    passes++;
    PageCursor keyed = merge(runs, true);
    return () -> {
      Page page = keyed.next();
      return page == null ? null : page.project(columns);
    };
  }

  /** Ends an input of which no run was written. */
  public Ordered sortedInMemory() {
    return sortFrames(false);
  }

  private Ordered sortFrames(boolean toDisk) {
    Page rows = frames.takeRows();
    Page firstToCome = SortReporter.firstOf(rows);
    Jobs jobs = CrewJobs.forRows(execution, rows.size());
    int[] piles = {0, rows.size()};
    if (rows.size() >= Deal.FEWEST_ROWS && !keys.isEmpty()) {
      Deal deal = new Deal(rows.project(keyColumns), directions, jobs);
      rows = deal.apply(rows, column -> IntStream.of(keyColumns).anyMatch(key -> key == column));
      piles = deal.starts();
    }
    Page values = rows.project(keyColumns);
    int[] order = KeySorter.sort(values, directions, piles, jobs);
    Ordered run = new Ordered(rows.project(columns), values, order);
    reporter.runFormed(runs.size(), firstToCome, run, toDisk);
    return run;
  }

  private PageCursor pagesOf(Ordered rows) {
    int pageRows = execution.options().rowsPerPage();
    Iterator<Page> pages =
        IntStream.iterate(0, from -> from < rows.size(), from -> from + pageRows)
            .mapToObj(from -> rows.page(from, Math.min(pageRows, rows.size() - from)))
            .iterator();
    return () -> pages.hasNext() ? pages.next() : null;
  }

  private PageCursor withByteKeys(Ordered run) {
    PageCursor pages = pagesOf(new Ordered(run.rows().beside(run.keys()), run.keys(), run.order()));
    int[] keysBeside = Positions.range(columns.length, keyColumns.length);
    return () -> {
      Page page = pages.next();
      if (page == null) {
        return null;
      }
      TextHeap bytes = ByteKeys.encode(page.project(keysBeside), directions);
      Page keyed = page.project(columns).beside(Page.of(TextVector.over(Type.TEXT, bytes, null)));
      bytesPerRow = Math.max(bytesPerRow, keyed.bytes() / keyed.size());
      return keyed;
    };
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
    if (contenders != null) {
      contenders.close();
    }
    mergeFrames.close();
    merging.close();
    files.forEach(SpillFile::close);
  }
}
