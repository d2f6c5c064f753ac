package planwalk.planner.distribute;

import java.util.Locale;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.pin.Pin;
import planwalk.planner.settings.JoinDistribution;

/** The errors for a hint whose strategy cannot run a join. */
public final class Refusals {
  private static final String NO_BROADCAST =
      "A right or a full join cannot broadcast its right side. Use shuffle, or swap the tables and write a left join.";

  private Refusals() {}

  /** Whether an error refuses a broadcast that would give wrong rows, which can be shown. */
  public static boolean isWrongBroadcast(SqlException error) {
    return error.hint().equals(Optional.of(NO_BROADCAST));
  }

  /** Such a hint is refused on one worker too, so that a query is not valid only there. */
  static void checkBroadcast(Pin<JoinDistribution> hint, Plan.AnyJoin join) {
    if (hint.value() == JoinDistribution.BROADCAST_RIGHT
        && join.kind().keepsUnmatched(Side.RIGHT)) {
      String why =
          "each worker would emit the same unmatched rows of " + PlanText.name(join.right());
      throw of(hint, join, why).withHint(NO_BROADCAST);
    }
  }

  static SqlException of(Pin<JoinDistribution> hint, Plan.AnyJoin join, String why) {
    String name = hint.value().name().toLowerCase(Locale.ROOT);
    return hint.impossible(
        "%s cannot run the %s of %s and %s, because %s"
            .formatted(
                name,
                PlanText.of(join.kind()),
                PlanText.name(join.left()),
                PlanText.name(join.right()),
                why));
  }
}
