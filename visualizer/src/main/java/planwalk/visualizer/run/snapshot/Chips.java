package planwalk.visualizer.run.snapshot;

import java.util.List;

/** A page or a chain of rows, of which only some may have been recorded. */
public record Chips(List<Chip> shown, long count) {
  public static final Chips NONE = new Chips(List.of(), 0);

  public static Chips of(List<Chip> all) {
    return new Chips(List.copyOf(all), all.size());
  }

  public long hidden() {
    return count - shown.size();
  }
}
