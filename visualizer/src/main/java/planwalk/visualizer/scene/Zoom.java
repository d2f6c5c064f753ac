package planwalk.visualizer.scene;

/**
 * A place anywhere in a run, and how closely it is looked at.
 *
 * @param tick the event, as the number of events before it
 * @param row the row of that event's page, from 0. It matters only for {@link Level#ROWS}
 */
public record Zoom(Level level, long tick, int row) implements Target {
  /** Stands for the last row of a page whose size is not yet known. */
  public static final int LAST_ROW = Integer.MAX_VALUE;

  public enum Level {
    OVERVIEW,
    PAGES,
    ROWS
  }

  public static Zoom overview(long tick) {
    return new Zoom(Level.OVERVIEW, tick, 0);
  }

  public static Zoom pages(long tick) {
    return new Zoom(Level.PAGES, tick, 0);
  }

  public static Zoom rows(long tick, int row) {
    return new Zoom(Level.ROWS, tick, row);
  }

  public Zoom closer() {
    return level == Level.OVERVIEW ? pages(tick) : rows(tick, row);
  }

  public Zoom further() {
    return level == Level.ROWS ? pages(tick) : overview(tick);
  }

  /** Another event, at the same level. */
  public Zoom at(long other) {
    return new Zoom(level, other, 0);
  }

  /** Its name on the command line, where events and rows count from 1. */
  @Override
  public String toString() {
    return switch (level) {
      case OVERVIEW -> "overview";
      case PAGES -> "event:" + (tick + 1);
      case ROWS -> "event:" + (tick + 1) + ":" + (row + 1L);
    };
  }
}
