package planwalk.visualizer.run.snapshot;

import java.util.List;
import planwalk.visualizer.story.Tally;

/**
 * An operator's formula beside the pages that it really took.
 *
 * @param terms what the formula's letters stand for
 * @param items what the count is made of
 * @param remarks why the two differ, or what else there is to know
 */
public record Bill(Tally tally, List<String> terms, List<Item> items, List<String> remarks)
    implements Snapshot {
  public record Item(String label, Role role, long pages) {}
}
