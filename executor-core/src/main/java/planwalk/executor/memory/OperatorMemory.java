package planwalk.executor.memory;

/**
 * One operator's two shares of the budget. They stand apart so that the rows which it holds can
 * never leave it without the frames that it needs to spill them.
 */
public final class OperatorMemory {
  private final String name;
  private final MemoryBudget.Share rows;
  private final MemoryBudget.Share frames;

  OperatorMemory(String name, MemoryBudget.Share rows, MemoryBudget.Share frames) {
    this.name = name;
    this.rows = rows;
    this.frames = frames;
  }

  /** An empty reservation for a hash table, a run or a block. */
  public Reservation forRows() {
    return new Reservation(rows, name);
  }

  /** An empty reservation for pages on their way to or from disk. */
  public Reservation forFrames() {
    return new Reservation(frames, name);
  }

  /** How many pages of this size the operator can count on having frames for. */
  public long framesFor(long bytesPerPage) {
    return frames.promised() / Math.max(1, bytesPerPage);
  }

  /** How many rows of this size the operator can count on holding. */
  public long rowsFor(long bytesPerRow) {
    return rows.promised() / Math.max(1, bytesPerRow);
  }

  /** What a sparse array may waste: a quarter of the bytes that the operator is sure of. */
  public long spareBytes() {
    return rows.promised() / 4;
  }
}
