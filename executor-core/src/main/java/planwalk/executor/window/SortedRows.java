package planwalk.executor.window;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Execution;
import planwalk.executor.sort.ExternalSort;
import planwalk.executor.sort.Ordered;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;

/**
 * A sort's result or a stretch of it, any page of which can be asked for. If the sort fitted in its
 * frames, the rows stay there. Otherwise its last pass is written too, and a few frames keep the
 * latest pages read.
 */
final class SortedRows implements AutoCloseable {
  /** Stands for no row in a list of positions. */
  static final long NONE = -1;

  /** The current page, and those at a frame's start, at its end and at the partition's end. */
  private static final int MOST_RECENT_PAGES = 4;

  private final OperatorMemory memory;
  private final Execution execution;
  private final Reservation recentBytes;
  private final Reservation summaries;
  private final int mostRecent;
  private final LinkedHashMap<Integer, Page> recent = new LinkedHashMap<>();
  private @Nullable IntFunction<Page> inMemory;
  private @Nullable SpillFile file;
  private @Nullable SpilledRows onDisk;

  /** The position of each page's first row, and then the number of rows. */
  private long[] firstRows = {0};

  private int pageCount;

  SortedRows(OperatorMemory memory, Execution execution) {
    this.memory = memory;
    this.execution = execution;
    this.recentBytes = memory.forFrames();
    this.summaries = memory.forRows();
    int frames = execution.options().bufferPages().orElse(Integer.MAX_VALUE);
    this.mostRecent = Math.min(frames - RunOptions.INPUT_AND_OUTPUT_FRAMES, MOST_RECENT_PAGES);
  }

  /** Takes the rows from one place in the order up to another. */
  void takeFrom(Ordered rows, int from, int to) {
    int pageRows = execution.options().rowsPerPage();
    pageCount = Math.ceilDiv(to - from, pageRows);
    firstRows = new long[pageCount + 1];
    Arrays.setAll(firstRows, page -> Math.min((long) page * pageRows, to - from));
    inMemory =
        page ->
            rows.page(from + (int) firstRows[page], (int) (firstRows[page + 1] - firstRows[page]));
  }

  /** Takes all the rows of a sort that wrote runs. */
  void takeFrom(ExternalSort sort, Store store) {
    file = execution.newSpillFile(memory);
    onDisk =
        execution.listed(
            store, store.name(), file.newList(Field.types(store.fields()), this::countPage));
    sort.sorted().drainTo(onDisk::add);
    onDisk.flush();
    sort.close();
  }

  private void countPage(Page page) {
    execution.checkRunning();
    if (++pageCount == firstRows.length) {
      firstRows = Arrays.copyOf(firstRows, 2 * pageCount);
    }
    firstRows[pageCount] = firstRows[pageCount - 1] + page.size();
  }

  boolean areInMemory() {
    return inMemory != null;
  }

  long size() {
    return firstRows[pageCount];
  }

  int pageCount() {
    return pageCount;
  }

  /** The position at which a page starts. The page after the last starts after the last row. */
  long firstRowOf(int page) {
    return firstRows[page];
  }

  int pageOf(long position) {
    int found = Arrays.binarySearch(firstRows, 0, pageCount, position);
    return found >= 0 ? found : -found - 2;
  }

  Page page(int number) {
    execution.checkRunning();
    Page page = recent.get(number);
    if (page == null) {
      if (recent.size() == mostRecent) {
        Page oldest = recent.pollFirstEntry().getValue();
        if (onDisk != null) {
          recentBytes.shrink(oldest.bytes());
        }
      }
      page = load(number);
    }
    recent.putLast(number, page);
    return page;
  }

  private Page load(int number) {
    if (inMemory != null) {
      return inMemory.apply(number);
    }
    Page page = requireNonNull(onDisk).read(number);
    recentBytes.insist(page.bytes());
    execution.meters().framesHeld(recent.size() + 1L + RunOptions.INPUT_AND_OUTPUT_FRAMES);
    return page;
  }

  /** Told of one page, and of the places in a list whose positions lie on it. */
  @FunctionalInterface
  interface PageVisitor {
    void visit(int page, int[] places);
  }

  /** Deals a list of positions out to their pages, so that each page is needed only once. */
  void byPage(long[] positions, PageVisitor visitor) {
    long[] pageAndPlace = new long[positions.length];
    int count = 0;
    int page = 0;
    for (int place = 0; place < positions.length; place++) {
      long position = positions[place];
      if (position != NONE) {
        if (position < firstRows[page] || position >= firstRows[page + 1]) {
          page = pageOf(position);
        }
        pageAndPlace[count++] = (long) page << Integer.SIZE | place;
      }
    }
    Arrays.sort(pageAndPlace, 0, count);
    int[] places = new int[count];
    int from = 0;
    for (int i = 0; i < count; i++) {
      places[i] = (int) pageAndPlace[i];
      page = (int) (pageAndPlace[i] >> Integer.SIZE);
      if (i + 1 == count || pageAndPlace[i + 1] >> Integer.SIZE != page) {
        visitor.visit(page, Arrays.copyOfRange(places, from, i + 1));
        from = i + 1;
      }
    }
  }

  /** Takes memory for something that sums up the pages, and is kept as long as they are. */
  void reserve(long bytes) {
    summaries.grow(bytes);
  }

  boolean tryReserve(long bytes) {
    return summaries.tryGrow(bytes);
  }

  @Override
  public void close() {
    recentBytes.close();
    summaries.close();
    if (file != null) {
      file.close();
    }
  }
}
