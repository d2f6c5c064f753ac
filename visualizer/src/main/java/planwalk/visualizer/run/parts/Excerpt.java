package planwalk.visualizer.run.parts;

import java.util.List;
import planwalk.planner.outline.Words;

/** Chooses what to show of a list that is too long. */
public final class Excerpt {
  private Excerpt() {}

  /** Where a stretch of this length starts, as early as it can while it includes the focus. */
  public static int start(int size, int length, int focus) {
    return Math.clamp(focus - length + 1L, 0, Math.max(0, size - length));
  }

  public static <T> List<T> around(List<T> items, int length, int focus) {
    int start = start(items.size(), length, focus);
    return items.subList(start, Math.min(items.size(), start + Math.max(0, length)));
  }

  /** Such as "… 2,040 more rows". */
  public static String more(long count, String noun) {
    return "… " + Words.count(count, "more " + noun);
  }

  /** How many things of this size fit, and at least one. */
  public static int fit(double room, double each) {
    return Math.max(1, (int) (room / each + 1e-6));
  }
}
