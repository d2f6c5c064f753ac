package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A join: its frames, and what it has on disk.
 *
 * @param frames B, if the join has a fixed number of frames
 * @param bypass the frames of the partitions that go to disk while a hybrid join probes the first
 * @param bits those of the streamed rows, if the join must keep them from block to block
 * @param matched the ids of held rows that have found a match, if the join's kind must remember
 */
public record JoinSnapshot(
    OptionalInt frames,
    int rowsPerPage,
    InputFrame input,
    Workspace workspace,
    Workspace.@Nullable Partitions bypass,
    Set<Long> matched,
    List<Bit> bits,
    @Nullable Focus focus,
    OutputFrame output,
    Disk disk)
    implements Snapshot {

  /**
   * The page that is being worked through.
   *
   * @param done how many of its shown rows have been dealt with
   * @param tooMuch whether there is no frame left for it
   * @param dropped the ids of its rows that were not kept
   */
  public record InputFrame(Chips page, int done, boolean tooMuch, Set<Long> dropped) {
    public static final InputFrame EMPTY = new InputFrame(Chips.NONE, 0, false, Set.of());
  }

  /**
   * The rows that the join has made and not yet handed on.
   *
   * @param fresh how many of the last rows were made in this moment
   * @param hidden how many more were made in this moment than were recorded
   */
  public record OutputFrame(List<OutputRow> rows, int fresh, long hidden) {}

  /** The number tells an output row from the join's others. */
  public record OutputRow(long number, List<Part> parts) {}

  /**
   * The row that this moment is about.
   *
   * @param place the slot that it searched, or the partition that it went to
   * @param matches the held rows that it matched
   * @param remark a few characters on how it fared, such as {@code 21 ≠ 5}
   * @param cause the fact about the whole build side that settled it
   */
  public record Focus(
      Chip row, OptionalInt place, List<Chip> matches, String remark, @Nullable Flag cause) {}

  /** Whether a streamed row has matched in any block, and whether it has been padded for not. */
  public record Bit(Chip row, boolean set, boolean padded) {}

  /** The two facts that a three-valued mark needs to know about the build side. */
  public enum Flag {
    HAS_NULL,
    IS_EMPTY
  }
}
