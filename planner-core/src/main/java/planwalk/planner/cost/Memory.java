package planwalk.planner.cost;

import java.util.List;
import planwalk.executor.plan.RunOptions;
import planwalk.planner.logical.Column;

/**
 * One operator's B frames.
 *
 * @param isCounted whether B was set. If not, it is what the query's memory limit would hold
 */
public record Memory(int frames, boolean isCounted) {
  public static final int FEWEST_FRAMES = RunOptions.INPUT_AND_OUTPUT_FRAMES + 1;

  /** Roughly what a hash table or a sort adds to each row. */
  private static final int BOOKKEEPING_BYTES = 32;

  /** The frames that an operator has for rows of these columns. */
  public static Memory forRowsOf(List<Column> columns, RunOptions options) {
    if (options.bufferPages().isPresent()) {
      return new Memory(options.bufferPages().getAsInt(), true);
    }
    long rowBytes = columns.stream().mapToLong(column -> column.type().typicalBytes()).sum();
    long frames = options.memoryLimit() / ((rowBytes + BOOKKEEPING_BYTES) * options.rowsPerPage());
    return new Memory(Math.clamp(frames, FEWEST_FRAMES, Integer.MAX_VALUE), false);
  }

  /** The least B whose room holds so many pages. */
  public static double framesToHold(double pages) {
    return pages + RunOptions.INPUT_AND_OUTPUT_FRAMES;
  }

  public Memory withFrames(int changed) {
    return new Memory(changed, isCounted);
  }

  /** B − 2: the frames left beside one for the page coming in and one for the page going out. */
  public int room() {
    return frames - RunOptions.INPUT_AND_OUTPUT_FRAMES;
  }

  /** B − 1: how many partitions can be written, or runs merged, at once. */
  public int fanOut() {
    return frames - 1;
  }

  /** How many passes, each of which divides by B − 1, it takes to bring a count down to a goal. */
  int passesToShrink(double count, double goal) {
    int passes = 0;
    for (double left = count; left > goal; left = shrunk(left, 1)) {
      passes++;
    }
    return passes;
  }

  /** What is left of a count after so many such passes. */
  double shrunk(double count, int passes) {
    return Math.ceil(count / Math.pow(fanOut(), passes));
  }
}
