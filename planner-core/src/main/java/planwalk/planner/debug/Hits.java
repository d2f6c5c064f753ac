package planwalk.planner.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a search of a whole run found. Every hit is counted, and those near one spot are kept.
 *
 * @param nearby consecutive hits, in order
 * @param landmarks the tick of the first hit in each of many equal parts of the run that has one
 */
public record Hits(
    long total, List<Hit> nearby, List<Long> landmarks, Map<Breakpoint.Trigger, Tally> tallies) {
  public static final Hits NONE = new Hits(0, List.of(), List.of(), Map.of());

  /**
   * How one breakpoint fared.
   *
   * @param problem why it cannot be hit in this plan, or that its condition failed on some row
   */
  public record Tally(long hits, Optional<String> problem) {}

  /** Whether {@link #after} and {@link #before} can answer for a spot. If not, search around it. */
  public boolean covers(Spot spot) {
    return nearby.isEmpty()
        || ((nearby.getFirst().number() == 1 || nearby.getFirst().spot().compareTo(spot) < 0)
            && (nearby.getLast().number() == total || nearby.getLast().spot().compareTo(spot) > 0));
  }

  public Optional<Hit> after(Spot spot) {
    return nearby.stream().filter(hit -> hit.spot().compareTo(spot) > 0).findFirst();
  }

  public Optional<Hit> before(Spot spot) {
    return nearby.reversed().stream().filter(hit -> hit.spot().compareTo(spot) < 0).findFirst();
  }
}
