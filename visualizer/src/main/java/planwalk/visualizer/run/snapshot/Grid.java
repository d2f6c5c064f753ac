package planwalk.visualizer.run.snapshot;

import java.util.List;

/**
 * A small table of rows under the user's column names.
 *
 * @param hidden how many more rows there are than lines
 */
public record Grid(String caption, List<Column> columns, List<Line> lines, long hidden) {
  public record Column(String name, boolean numeric) {}

  public record Line(long id, List<Cell> cells, boolean dropped) {}

  /** A value. The text {@code NULL} is not SQL's NULL, so the two are kept apart. */
  public record Cell(String text, boolean isNull) {}
}
