package planwalk.visualizer.story;

import java.util.Map;

/**
 * What the run has done up to and including a moment.
 *
 * @param rowsByNode the rows that each plan node has produced
 */
public record Progress(long pageReads, long pageWrites, Map<Integer, Long> rowsByNode) {
  public static final Progress NOT_STARTED = new Progress(0, 0, Map.of());
}
