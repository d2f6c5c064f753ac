package planwalk.visualizer.run.snapshot;

import java.util.List;

/** The work that shortcuts saved. The moment is about the last of them. */
public record SavedWork(List<Entry> entries) implements Snapshot {

  /**
   * What one shortcut saved one operator.
   *
   * @param number its place among all the run's shortcuts
   * @param unit what its two numbers count, such as "pairs compared"
   */
  public record Entry(int number, String title, String unit, long done, long without) {}
}
