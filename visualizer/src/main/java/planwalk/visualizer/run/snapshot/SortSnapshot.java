package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * An external merge sort: its frames, and its runs on disk.
 *
 * @param frames B, if the sort has a fixed number of frames
 */
public record SortSnapshot(OptionalInt frames, int rowsPerPage, Work work, Disk.Runs disk)
    implements Snapshot {
  /** What the frames are being used for. */
  public sealed interface Work {}

  /** The rows of one run, as they were read and, once they have been, sorted. */
  public record Forming(Chips unsorted, Chips sorted, boolean spills, boolean written)
      implements Work {}

  /**
   * A frame for each run, and one for the output.
   *
   * @param heads those of the first few runs
   * @param taken the row that has just gone to the output
   */
  public record Merging(List<Head> heads, int runs, Chips output, @Nullable Chip taken)
      implements Work {}

  /**
   * A run's page in memory, and the position of its cursor. The page is empty once it is used up.
   */
  public record Head(String name, Chips page, int cursor) {}
}
