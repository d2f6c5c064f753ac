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
public record Bill(Tally tally, List<String> terms, List<Item> items, List<Remark> remarks)
    implements Snapshot {
  public record Item(String label, Use use, long pages) {}

  /** What pages were spent on. */
  public enum Use {
    HELD,
    STREAMED,
    INPUT,
    WRITTEN,
    READ_BACK
  }

  public record Remark(Effect effect, String sentence) {}

  /** What something does to the count. */
  public enum Effect {
    FEWER,
    NONE,
    MORE;

    public static Effect of(long difference) {
      return difference == 0 ? NONE : difference < 0 ? FEWER : MORE;
    }
  }
}
