package planwalk.executor.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.joinfilter.JoinFilters;
import planwalk.executor.memory.MemoryBudget;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.Page;
import planwalk.executor.plan.HashedRows;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.spill.SpillDisk;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.spill.Spread;
import planwalk.executor.table.Table;
import planwalk.executor.trace.Store;
import planwalk.executor.trace.Task;
import planwalk.executor.watch.Inventory.Listing;
import planwalk.executor.watch.Meters;
import planwalk.executor.watch.Recorder;
import planwalk.executor.watch.Tracer;

/**
 * One run of one plan: all that its operators share. On several workers each task has its own, with
 * its own counters and events, and they share the limits and the fate of the run.
 */
public final class Execution {
  private static final int NO_NODE = -1;
  private static final int FEWEST_PARTITIONS = 8;
  private static final int MOST_PARTITIONS = 64;

  private final RunOptions options;
  private final Deadline deadline;
  private final Meters meters;
  private final Recorder recorder;
  private final MemoryBudget memory;
  private final SpillDisk disk;
  private final Bindings bindings;
  private final JoinFilters joinFilters;
  private final Task task;
  private final int node;
  private final AtomicReference<@Nullable Throwable> failure;
  private final long startNanos = System.nanoTime();

  public Execution(
      RunOptions options, Cancellation cancellation, Meters meters, Recorder recorder) {
    this.options = options;
    this.deadline = new Deadline(cancellation, options.timeout());
    this.meters = meters;
    this.recorder = recorder;
    this.memory = new MemoryBudget(options.memoryLimit(), meters);
    this.disk = new SpillDisk(options.diskLimit());
    this.bindings = new Bindings(recorder.dice());
    this.joinFilters = new JoinFilters();
    this.task = Task.ROOT;
    this.node = NO_NODE;
    this.failure = new AtomicReference<>();
  }

  private Execution(
      Execution root, Task task, int node, Meters meters, Recorder recorder, Bindings bindings) {
    this.options = root.options;
    this.deadline = root.deadline;
    this.meters = meters;
    this.recorder = recorder;
    this.memory = root.memory;
    this.disk = root.disk;
    this.bindings = bindings;
    this.joinFilters = task.equals(root.task) ? root.joinFilters : new JoinFilters();
    this.task = task;
    this.node = node;
    this.failure = root.failure;
  }

  /** The same run, as another task sees it. */
  public Execution forTask(Task other) {
    Meters own = meters.forTask(other);
    return new Execution(
        this,
        other,
        NO_NODE,
        own,
        recorder.forTask(other, own),
        other.onWorker() ? bindings.forWorker() : bindings);
  }

  /** The same run, whose spill files count their pages as this node's. */
  public Execution forNode(PhysicalPlan owner) {
    return new Execution(this, task, owner.id(), meters, recorder, bindings);
  }

  public Task task() {
    return task;
  }

  /** The rows of a table that are here: a worker's shard, or on the coordinator all of them. */
  public Table local(Table table) {
    return task.onWorker() ? table.shard(options.sharding(), task.worker()) : table;
  }

  /** How these keys spread when some rows are first split, be it into partitions or slots. */
  public Spread spread(PhysicalPlan rows, List<Scalar> keys) {
    Spread top = Spread.top(options, keys.stream().map(Scalar::type).toList());
    boolean pickedWorker = task.onWorker() && HashedRows.areHashedOn(rows, keys);
    return pickedWorker ? top.withinWorker(options.workers()) : top;
  }

  public RunOptions options() {
    return options;
  }

  public Meters meters() {
    return meters;
  }

  public Bindings bindings() {
    return bindings;
  }

  public JoinFilters joinFilters() {
    return joinFilters;
  }

  public Evaluator evaluator(Scalar scalar) {
    return Evaluator.of(scalar, bindings);
  }

  /** The value of an expression that reads no column. */
  public @Nullable Object valueOf(Scalar scalar) {
    return scalar instanceof Scalar.Constant constant
        ? constant.value()
        : evaluator(scalar).evaluate(Page.ONE_EMPTY_ROW).get(0);
  }

  public Tracer tracer(PhysicalPlan node) {
    return tracer(node.id());
  }

  public Tracer tracer(int node) {
    return recorder.tracer(node);
  }

  /** Lets a replay look into a store, until the listing is closed. */
  public Listing list(Store store, LongSupplier rowCount, Supplier<List<Page>> pages) {
    return recorder.list(store, rowCount, pages);
  }

  /** The same for rows on disk and their output frame, until their file is closed. */
  public SpilledRows listed(Store store, String name, SpilledRows rows) {
    if (isReplay()) {
      Store frame = store.as(Store.Kind.FRAMES, name + ": output frame");
      rows.whenClosed(
          list(store.as(Store.Kind.SPILL_FILE, name), rows::rowsOnDisk, rows::inspect)::close);
      rows.whenClosed(list(frame, () -> rows.rowCount() - rows.rowsOnDisk(), rows::frame)::close);
    }
    return rows;
  }

  boolean isReplay() {
    return recorder.isReplay();
  }

  /** Registers an operator that holds rows. The name, such as "the sort", is used in errors. */
  public OperatorMemory memoryFor(String operator) {
    return memory.forOperator(operator);
  }

  public SpillFile newSpillFile(OperatorMemory owner) {
    return disk.newFile(options.rowsPerPage(), owner.forFrames(), meters, node);
  }

  /** How many ways an operator can split: B − 1, or as many as it has bytes for output frames. */
  public int mostPartitions(OperatorMemory owner, long bytesPerRow) {
    long frames = owner.framesFor(bytesPerRow * options.rowsPerPage());
    return options.bufferPages().orElse(Math.clamp(frames, FEWEST_PARTITIONS, MOST_PARTITIONS) + 1)
        - 1;
  }

  /** However the run ended, it must have returned every frame and closed every file. */
  public void checkNothingLeaked() {
    if (memory.used() != 0 || disk.openFiles() != 0) {
      throw new IllegalStateException(
          "the run left " + memory.used() + " bytes and " + disk.openFiles() + " spill files");
    }
  }

  /** Counted frames and recorded events both need pages to move in one fixed order. */
  int threads() {
    return recorder.isOn() || options.bufferPages().isPresent() ? 1 : options.threads();
  }

  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }

  /** Raises an error if the run was cancelled, is out of time, or has failed on another thread. */
  public void checkRunning() {
    deadline.check();
    if (recorder.isComplete()) {
      throw new SqlException(SqlState.QUERY_CANCELED, "the replay has gone far enough");
    }
    rethrow(failure.get());
  }

  /** Does work that other threads may be waiting for. If it fails, none of them can go on. */
  public void forOthers(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | Error cause) {
      fail(cause);
      throw cause;
    }
  }

  /** Raises on this thread what was caught on another, if anything. */
  static void rethrow(@Nullable Throwable failure) {
    switch (failure) {
      case null -> {}
      case Error error -> throw error;
      case Throwable other -> throw (RuntimeException) other;
    }
  }

  /** Stops every thread of the run. The first failure is the one reported. */
  void fail(Throwable cause) {
    failure.compareAndSet(null, cause);
  }
}
