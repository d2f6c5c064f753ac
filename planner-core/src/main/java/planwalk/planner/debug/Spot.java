package planwalk.planner.debug;

import java.util.Comparator;

/**
 * A place in a run.
 *
 * @param tick the event, as the number of events before it. An error comes after the last event
 * @param row the row of that event's page, from 0
 */
public record Spot(long tick, int row) implements Comparable<Spot> {
  public static final Spot BEFORE_THE_RUN = new Spot(-1, 0);

  private static final Comparator<Spot> ORDER =
      Comparator.comparingLong(Spot::tick).thenComparingInt(Spot::row);

  /** After every row of an event. */
  public static Spot endOf(long tick) {
    return new Spot(tick, Integer.MAX_VALUE);
  }

  @Override
  public int compareTo(Spot other) {
    return ORDER.compare(this, other);
  }
}
