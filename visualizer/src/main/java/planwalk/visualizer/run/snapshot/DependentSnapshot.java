package planwalk.visualizer.run.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a dependent join.
 *
 * @param outer the left row, as a grid of one line
 * @param passed the values that the right side is run with, each as {@code name = value}
 * @param answer what the right side gave, once it has run
 * @param verdict what became of the left row, once that is known
 * @param earlier the latest turns before this one
 * @param runs how often the right side has run, this turn included
 */
public record DependentSnapshot(
    Grid outer,
    List<String> passed,
    String subquery,
    @Nullable Grid answer,
    @Nullable Verdict verdict,
    List<Turn> earlier,
    long runs)
    implements Snapshot {
  public record Turn(Chip row, Verdict verdict) {}

  public enum Verdict {
    JOINED,
    KEPT,
    DROPPED,
    PADDED,
    MARK_TRUE,
    MARK_FALSE,
    MARK_NULL,
    SECOND_MATCH
  }
}
