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
   * join's input and output frames all fit: ⌈P / k⌉ + (k − 1) + 2 ≤ B. A partition that outgrows
   * its frames is written whole, so it is given room for the most that it should get, not for just
   * P / k. If there is no such k, it is Grace's B − 1.
   */
  public static HybridSplit of(HashInput build, int frames) {
    int room = frames - INPUT_AND_OUTPUT_FRAMES;
    boolean isHopeless = build.pages() > (double) frames * frames / 4;
    for (int k = 2; k <= room && !isHopeless; k++) {
      if (build.mostOf(k).pages() + (k - 1) <= room) {
        return new HybridSplit(k, true);
      }
    }
    return new HybridSplit(frames - 1, false);
  }
}
