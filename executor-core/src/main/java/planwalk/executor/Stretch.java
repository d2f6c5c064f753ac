package planwalk.executor;

import java.util.List;
import java.util.Optional;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Standing;

/** Every event between two points of a run, with no gap. */
public record Stretch(List<Detail> details) {
  /**
   * One event, and where its node stood.
   *
   * @param whole whether it has all its rows. If not, it has the sample that a recording would
   */
  public record Detail(Recording.Entry entry, Standing standing, boolean whole) {}

  public Optional<Detail> at(long tick) {
    long index = details.isEmpty() ? -1 : tick - details.getFirst().entry().tick();
    return index >= 0 && index < details.size()
        ? Optional.of(details.get((int) index))
        : Optional.empty();
  }
}
