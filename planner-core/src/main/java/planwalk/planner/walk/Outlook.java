package planwalk.planner.walk;

import java.util.List;
import planwalk.planner.outline.Words;

/**
 * What other amounts of memory would do to one operator.
 *
 * @param reigns the cheapest algorithm from the least B upwards, each until the next takes over
 * @param fitsFrom the least B with which nothing has to be written out or read again
 * @param fitting what that many frames hold, such as "enrolled"
 */
public record Outlook(List<Reign> reigns, long fitsFrom, String fitting) {
  private static final int MOST_REIGNS_NAMED = 5;

  /** The algorithm with this name is the cheapest from this B on. */
  public record Reign(int from, String name) {}

  /** Such as "enrolled fits from B = 8". */
  public String fits() {
    return fitting + " fits from B = " + Words.number(fitsFrom);
  }

  /** All of it in sentences. */
  public String text() {
    List<String> named =
        reigns.stream()
            .limit(MOST_REIGNS_NAMED)
            .map(it -> it.name + " from B = " + Words.number(it.from))
            .toList();
    int more = reigns.size() - named.size();
    String winners =
        reigns.size() < 2
            ? ""
            : "The cheapest is %s%s. "
                .formatted(
                    String.join(", then ", named),
                    more == 0 ? "" : ", with " + Words.count(more, "more change"));
    return "%sThe least memory that avoids a spill is B = %s, which holds %s."
        .formatted(winners, Words.number(fitsFrom), fitting);
  }
}
