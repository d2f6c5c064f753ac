package planwalk.visualizer.run.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A moment that is about the whole run: its result, its error, or a stretch that was not recorded.
 *
 * @param failure the error's lines, if the run has ended in one
 */
public record Notice(List<String> failure, @Nullable Grid grid, List<Figure> figures)
    implements Snapshot {

  /** A measured number, and what it counts. */
  public record Figure(long value, String meaning) {}
}
