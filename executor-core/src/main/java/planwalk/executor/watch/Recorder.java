package planwalk.executor.watch;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Dice;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Store;
import planwalk.executor.trace.Task;
import planwalk.executor.type.Type;

/** One task's way into the run's {@link Journal}. An unwatched run has none. */
public final class Recorder {
  private final @Nullable Journal journal;
  private final Task task;
  private final Meters meters;
  private final Meters ofWholeRun;
  private final Inventory inventory;
  private final Map<Integer, Tracer> tracers = new ConcurrentHashMap<>();

  public Recorder(@Nullable Journal journal, Meters meters) {
    this(journal, Task.ROOT, meters, meters, new Inventory());
  }

  private Recorder(
      @Nullable Journal journal, Task task, Meters meters, Meters ofWholeRun, Inventory inventory) {
    this.journal = journal;
    this.task = task;
    this.meters = meters;
    this.ofWholeRun = ofWholeRun;
    this.inventory = inventory;
  }

  /** Adds to the same journal for another task, whose nodes have allowances of their own. */
  public Recorder forTask(Task other, Meters its) {
    return new Recorder(journal, other, its, ofWholeRun, inventory);
  }

  public boolean isOn() {
    return journal != null;
  }

  /** Whether this is a replay that has gone far enough. */
  public boolean isComplete() {
    return journal != null && journal.isComplete();
  }

  /** What {@code random()} draws from, if the run must be repeatable. */
  public @Nullable Dice dice() {
    return journal == null ? null : journal.dice;
  }

  public Tracer tracer(int node) {
    return tracers.computeIfAbsent(node, _ -> new Tracer(node, this));
  }

  /** Whether anyone can look into the operators' stores. */
  public boolean isReplay() {
    return journal != null && journal.listener != null;
  }

  /** Lets a replay look into a store. Any other run keeps no list. */
  public Inventory.Listing list(Store store, LongSupplier rowCount, Supplier<List<Page>> pages) {
    return isReplay()
        ? inventory.add(new Inventory.Item(task, store, rowCount, () -> aside(false, pages)))
        : Inventory.Listing.NONE;
  }

  Inventory inventory() {
    return inventory;
  }

  Counters countersOfWholeRun() {
    return ofWholeRun.read();
  }

  Journal journal() {
    return requireNonNull(journal);
  }

  Task task() {
    return task;
  }

  /** Reads the counters now, for an event that may be known only later. */
  Function<Event, Recording.Entry> entry(long tick, long number) {
    long reads = meters.pageReads();
    long writes = meters.pageWrites();
    Map<Integer, Long> rows = meters.rowsByNode();
    return event -> new Recording.Entry(event, task, reads, writes, rows, tick, number);
  }

  /** Looks at the run without changing it: the look takes no operator's time, and no dice. */
  <T> T aside(boolean whole, Supplier<T> look) {
    Profiler profiler = journal().profiler;
    int running = profiler == null ? Profiler.NOBODY : profiler.charge(Profiler.NOBODY);
    try {
      return journal().dice.unseen(whole ? () -> Sampler.whole(look) : look);
    } finally {
      if (profiler != null) {
        profiler.charge(running);
      }
    }
  }

  Vector freshRowIds(int count) {
    long[] ids = new long[count];
    long first = journal().nextRowId;
    journal().nextRowId += count;
    Arrays.setAll(ids, i -> first + i);
    return new LongVector(Type.BIGINT, ids, null);
  }
}
