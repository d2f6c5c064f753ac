package planwalk.visualizer.run.snapshot;

import java.util.Arrays;
import java.util.List;

/**
 * A small table of rows under the user's column names.
 *
 * @param hidden how many more rows there are than lines
 * @param sifted whether its operator may drop rows, so that each line needs room to say so
 */
public record Grid(
    String caption, List<Column> columns, List<Line> lines, long hidden, boolean sifted) {
  public record Column(String name, boolean numeric) {}

  public record Line(long id, List<Cell> cells, boolean dropped) {
    /** A line that is no row of the query, and so is known by its position. */
    public static Line ofWords(int position, String... words) {
      return new Line(
          -1 - position, Arrays.stream(words).map(it -> new Cell(it, false)).toList(), false);
    }
  }

  /** A value. The text {@code NULL} is not SQL's NULL, so the two are kept apart. */
  public record Cell(String text, boolean isNull) {}
}
