package planwalk.executor.plan;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The settings that a run needs.
 *
 * @param bufferPages B, the frames that each join may hold, its input and output frames included.
 *     With none, operators share {@code memoryLimit}
 * @param memoryLimit the bytes of working memory for the whole query
 * @param diskLimit the bytes that spill files may hold at one time
 * @param shortcuts whether to use what the textbook formulas do not know
 */
public record RunOptions(
    int rowsPerPage,
    OptionalInt bufferPages,
    long memoryLimit,
    long diskLimit,
    int threads,
    boolean shortcuts,
    HashFunction hashFunction,
    Optional<Duration> timeout) {

  /** The frames that a join keeps for the page coming in and the page going out. */
  public static final int INPUT_AND_OUTPUT_FRAMES = 2;

  /** How many pages these rows fill. */
  public long pagesFor(long rows) {
    return Math.ceilDiv(rows, rowsPerPage);
  }

  /** How many rows fit in an operator's B frames when it needs some of them for other things. */
  public long rowsBeside(int otherFrames) {
    return ((long) bufferPages.orElse(Integer.MAX_VALUE) - otherFrames) * rowsPerPage;
  }
}
