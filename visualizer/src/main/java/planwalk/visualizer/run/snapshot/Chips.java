package planwalk.visualizer.run.snapshot;

import java.util.List;
import planwalk.executor.watch.Sampler;

/** A page or a chain of rows, of which only some may have been recorded. */
public record Chips(List<Chip> shown, long count) {
  public static final Chips NONE = new Chips(List.of(), 0);

  public static Chips of(List<Chip> all) {
    return new Chips(List.copyOf(all), all.size());
  }

  /** Whether these stand for a long page. A short one lacks rows only if an error cut it off. */
  public boolean isSample() {
    return count > Sampler.WHOLE_PAGE_ROWS && hidden() > 0;
  }

  public long hidden() {
    return count - shown.size();
  }
}
