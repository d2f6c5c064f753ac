package planwalk.visualizer.run.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recursive query: the rows of each of its latest rounds, each made from those before it, and how
 * many rows there are in all.
 */
public record RoundsSnapshot(List<Round> rounds, long rows) implements Snapshot {
  /** The seed is round 0. A round that is about to run has no rows yet. */
  public record Round(long number, @Nullable Grid rows) {}
}
