package planwalk.executor.plan;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

/**
 * How a hybrid hash join splits a build side that does not fit. The engine and the cost formula
 * both ask here, so they cannot disagree.
 *
 * @param keepsFirst whether partition 0 stays in memory, and is joined without ever being written
 */
public record HybridSplit(int partitions, boolean keepsFirst) {
  /**
   * The fewest partitions k for which one of them, an output frame for each of the others, and the
   * join's input and output frames all fit: ⌈P / k⌉ + (k − 1) + 2 ≤ B. If there is no such k, it is
   * Grace's B − 1.
   */
  public static HybridSplit of(long buildPages, int frames) {
    for (int k = 2; k <= frames - INPUT_AND_OUTPUT_FRAMES; k++) {
      if (Math.ceilDiv(buildPages, k) + (k - 1) + INPUT_AND_OUTPUT_FRAMES <= frames) {
        return new HybridSplit(k, true);
      }
    }
    return new HybridSplit(frames - 1, false);
  }
}
