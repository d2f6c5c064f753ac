package planwalk.executor.plan;

import org.jspecify.annotations.Nullable;

/** The rows of its partition that a window function looks at, counted from the current row. */
public record Frame(Unit unit, Bound start, Bound end) {
  /** From the first row to the current row's last peer. */
  public static final Frame DEFAULT =
      new Frame(
          Unit.RANGE, new Bound(Edge.UNBOUNDED_PRECEDING, null), new Bound(Edge.CURRENT_ROW, null));

  /** What an offset measures. */
  public enum Unit {
    ROWS,
    /** The value of the order's one key. The current row stands for all its peers. */
    RANGE
  }

  /** The kinds of bound, earliest first. */
  public enum Edge {
    UNBOUNDED_PRECEDING,
    PRECEDING,
    CURRENT_ROW,
    FOLLOWING,
    UNBOUNDED_FOLLOWING;

    public String sql() {
      return name().replace('_', ' ');
    }
  }

  /**
   * One end of a frame.
   *
   * @param offset for PRECEDING and FOLLOWING, a number or an interval that is not negative
   */
  public record Bound(Edge edge, @Nullable Object offset) {
    public String sql() {
      return switch (offset) {
        case null -> edge.sql();
        case Number number -> number + " " + edge.sql();
        default -> "INTERVAL '" + offset + "' " + edge.sql();
      };
    }
  }

  /** Such as {@code ROWS BETWEEN 1 PRECEDING AND CURRENT ROW}. */
  public String sql() {
    return unit + " BETWEEN " + start.sql() + " AND " + end.sql();
  }
}
