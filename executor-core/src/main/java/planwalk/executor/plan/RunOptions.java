package planwalk.executor.plan;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import planwalk.executor.table.Sharding;

/**
 * The settings that a run needs.
 *
 * @param bufferPages B, the frames that each join may hold, its input and output frames included.
 *     With none, operators share {@code memoryLimit}
 * @param memoryLimit the bytes of working memory for the whole query
 * @param diskLimit the bytes that spill files may hold at one time
 * @param shortcuts whether to use what the textbook formulas do not know
 * @param workers how many workers run the parts of a plan that lie below an exchange
 * @param seed of {@code random()} in a watched run. With none, the run draws one
 */
public record RunOptions(
    int rowsPerPage,
    OptionalInt bufferPages,
    long memoryLimit,
    long diskLimit,
    int threads,
    boolean shortcuts,
    HashFunction hashFunction,
    Optional<Duration> timeout,
    int workers,
    OptionalLong seed) {

  /** The frames that a join keeps for the page coming in and the page going out. */
  public static final int INPUT_AND_OUTPUT_FRAMES = 2;

  /** The options for a run on one worker. */
  public RunOptions(
      int rowsPerPage,
      OptionalInt bufferPages,
      long memoryLimit,
      long diskLimit,
      int threads,
      boolean shortcuts,
      HashFunction hashFunction,
      Optional<Duration> timeout) {
    this(
        rowsPerPage,
        bufferPages,
        memoryLimit,
        diskLimit,
        threads,
        shortcuts,
        hashFunction,
        timeout,
        1,
        OptionalLong.empty());
  }

  public RunOptions withWorkers(int count) {
    return with(timeout, count, seed);
  }

  public RunOptions withSeed(long pinned) {
    return with(timeout, workers, OptionalLong.of(pinned));
  }

  public RunOptions withoutTimeout() {
    return with(Optional.empty(), workers, seed);
  }

  private RunOptions with(Optional<Duration> timeout, int workers, OptionalLong seed) {
    return new RunOptions(
        rowsPerPage,
        bufferPages,
        memoryLimit,
        diskLimit,
        threads,
        shortcuts,
        hashFunction,
        timeout,
        workers,
        seed);
  }

  public Sharding sharding() {
    return new Sharding(workers, hashFunction == HashFunction.MODULO);
  }

  /** How many pages these rows fill. */
  public long pagesFor(long rows) {
    return Math.ceilDiv(rows, rowsPerPage);
  }

  /** How many rows fit in an operator's B frames when it needs some of them for other things. */
  public long rowsBeside(int otherFrames) {
    return ((long) bufferPages.orElse(Integer.MAX_VALUE) - otherFrames) * rowsPerPage;
  }
}
