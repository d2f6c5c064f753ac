package planwalk.planner;

import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/** Takes a bound query through Rewrite and Choose to a physical plan. */
public final class Planner {
  private Planner() {}

  public static Planning plan(BoundQuery query, Settings settings) {
    throw new UnsupportedOperationException();
  }
}
