package planwalk.executor.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.Page;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;

/**
 * Rows that are written once and then read any number of times. They stay in memory while they fit
 * there, and otherwise all move to a spill file.
 */
public final class Workspace implements AutoCloseable {
  /** Pages of this many rows cost little more, row for row, than full ones. */
  private static final int ROWS_WORTH_A_PAGE = 100;

  private final Store store;
  private final OperatorMemory memory;
  private final Execution execution;
  private final Frames frames;
  private @Nullable Page inMemory;
  private @Nullable SpillFile file;
  private @Nullable SpilledRows onDisk;

  public Workspace(Store store, OperatorMemory memory, Execution execution) {
    this.store = store;
    this.memory = memory;
    this.execution = execution;
    this.frames = new Frames(store, RunOptions.INPUT_AND_OUTPUT_FRAMES, memory, execution);
  }

  public synchronized void add(Page page) {
    Page rest = onDisk == null ? frames.fill(page) : page;
    if (rest.size() > 0) {
      if (onDisk == null) {
        file = execution.newSpillFile(memory);
        onDisk =
            execution.listed(
                store, store.name(), file.newList(Field.types(store.fields()), _ -> {}));
        frames.drainTo(onDisk::add);
      }
      onDisk.add(rest);
    }
  }

  /** Ends the writing for {@link #read} alone, which spares copying large pieces together. */
  public void finishForReading() {
    if (onDisk != null || frames.rowCount() <= (long) frames.pieces().size() * ROWS_WORTH_A_PAGE) {
      finish();
    }
  }

  /** Ends the writing. */
  public void finish() {
    if (onDisk == null) {
      inMemory = frames.takeRows();
    } else {
      onDisk.flush();
    }
  }

  public long rowCount() {
    return onDisk == null ? frames.rowCount() : onDisk.rowCount();
  }

  public long pagesOnDisk() {
    return onDisk == null ? 0 : onDisk.pageCount();
  }

  /** Pushes every row. */
  public void read(Sink sink) {
    if (onDisk != null) {
      PageSource.push(execution, onDisk, _ -> {}, sink);
    } else if (inMemory != null) {
      PageSource.push(execution, inMemory, sink);
    } else {
      PageSource.push(execution, frames.pieces(), sink);
    }
  }

  /** Rows that are in memory together, and the position of the first of them. */
  public record Stretch(long firstRow, Page rows) {}

  /** The stretch that holds a row: all the rows if they are in memory, and else one page, read. */
  public Stretch around(long row) {
    if (onDisk == null) {
      return new Stretch(0, requireNonNull(inMemory));
    }
    int page = onDisk.pageOf(row);
    return new Stretch(onDisk.firstRowOf(page), onDisk.read(page));
  }

  @Override
  public void close() {
    inMemory = null;
    frames.close();
    if (file != null) {
      file.close();
    }
  }
}
