package planwalk.executor.trace;

import java.util.List;
import planwalk.executor.plan.Side;

/**
 * How far a node has got in its present run.
 *
 * @param number which phase of this kind it is in, from 1. A split counts as 0
 * @param pair the spill files that it is reading, as a partition number for each split
 * @param build the side that builds for that pair, if there is one
 */
public record Standing(Phase phase, long number, List<Integer> pair, Side build) {
  public static final Standing START =
      new Standing(Phase.of(Phase.Kind.PLAIN), 0, List.of(), Side.LEFT);
}
