package planwalk.executor.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.watch.Inventory.Listing;

/**
 * The memory in which an operator holds rows. It is full when its frames are, into which rows are
 * packed without gaps, or when the query's byte budget will give no more.
 */
public final class Frames implements AutoCloseable {
  /** What a hash table or a sort needs for each row, beside the row itself. */
  private static final int BOOKKEEPING_BYTES_PER_ROW = 32;

  private static final int MAX_ROWS = (1 << 29) - 1;

  private final Store store;
  private final List<Type> types;
  private final Execution execution;
  private final Reservation memory;
  private final long capacity;
  private final int otherFrames;
  private final List<Page> pages = new ArrayList<>();
  private int rows;
  private Listing listing = Listing.NONE;
  private Listing index = Listing.NONE;

  /** In a replay, the rows that were handed over and still take up the frames. */
  private @Nullable Page taken;

  /** All of the operator's B frames but {@code otherFrames}, which it needs for something else. */
  public Frames(Store store, int otherFrames, OperatorMemory memory, Execution execution) {
    this(store, otherFrames, execution.options().rowsBeside(otherFrames), memory, execution);
  }

  /** All B frames, for rows of these types, which may go on past the store's fields. */
  public Frames(Store store, List<Type> types, OperatorMemory memory, Execution execution) {
    this(store, types, 0, execution.options().rowsBeside(0), memory, execution);
  }

  public Frames(
      Store store, int otherFrames, long capacity, OperatorMemory memory, Execution execution) {
    this(store, Field.types(store.fields()), otherFrames, capacity, memory, execution);
  }

  private Frames(
      Store store,
      List<Type> types,
      int otherFrames,
      long capacity,
      OperatorMemory memory,
      Execution execution) {
    this.store = store;
    this.types = types;
    this.execution = execution;
    this.memory = memory.forRows();
    this.capacity = Math.min(capacity, MAX_ROWS);
    this.otherFrames = otherFrames;
  }

  /** Holds as many of a page's rows as fit, and returns the rest. Empty frames refuse nothing. */
  public Page fill(Page page) {
    Page part = page.slice(0, (int) Math.min(capacity - rows, page.size())).load();
    if (part.size() == 0) {
      return page;
    }
    long bytes = bytesToHold(part.bytes(), part.size());
    if (rows == 0) {
      memory.insist(bytes);
      listing = execution.list(store, this::rowsInside, this::inside);
    } else if (!memory.tryGrow(bytes)) {
      return page;
    }
    pages.add(part);
    rows += part.size();
    execution.meters().framesHeld(execution.options().pagesFor(rows) + otherFrames);
    return page.slice(part.size(), page.size() - part.size());
  }

  /** How many rows of this size are sure to fit in an operator's bytes, and at least one. */
  public static long rowsPromised(OperatorMemory memory, long rowBytes) {
    return Math.max(1, memory.rowsFor(bytesToHold(rowBytes, 1)));
  }

  /** The pages are first copied into one, and then indexed. The copy is gone before the index. */
  private static long bytesToHold(long bytes, long rows) {
    return bytes + Math.max(bytes, rows * BOOKKEEPING_BYTES_PER_ROW);
  }

  public int rowCount() {
    return rows;
  }

  /** Takes more memory for as long as the rows are held, if the budget has it. */
  public boolean tryGrow(long bytes) {
    return memory.tryGrow(bytes);
  }

  /** Hands over the rows as one long page. Their memory stays taken until the frames are closed. */
  public Page takeRows() {
    return takeRows(_ -> false);
  }

  /** The same, with those columns packed that will be read only a few rows at a time. */
  public Page takeRows(IntPredicate packs) {
    Page all = Page.concat(types, List.copyOf(pages), packs, CrewJobs.forRows(execution, rows));
    pages.clear();
    taken = execution.isReplay() ? all : null;
    return all;
  }

  /** Lets a replay look into a hash table over these rows, for as long as they are held. */
  public void listHashTable(String name, LongSupplier rowCount, Supplier<List<Page>> chains) {
    index = execution.list(store.as(Store.Kind.HASH_TABLE, name), rowCount, chains);
  }

  private List<Page> inside() {
    return taken == null ? pieces() : List.of(taken);
  }

  private long rowsInside() {
    return inside().stream().mapToLong(Page::size).sum();
  }

  /** The rows, in the pieces in which they came. */
  public List<Page> pieces() {
    return List.copyOf(pages);
  }

  /** Hands the pages over one by one, and frees the frames. */
  public void drainTo(Consumer<Page> consumer) {
    List<Page> drained = List.copyOf(pages);
    pages.clear();
    drained.forEach(consumer);
    close();
  }

  /** Frees the frames. They can then be filled again. */
  @Override
  public void close() {
    pages.clear();
    rows = 0;
    taken = null;
    listing.close();
    index.close();
    memory.close();
  }
}
