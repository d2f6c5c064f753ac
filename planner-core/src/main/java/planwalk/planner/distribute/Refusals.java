package planwalk.planner.distribute;

import java.util.Locale;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.pin.Pin;
import planwalk.planner.settings.JoinDistribution;

/** The errors for a hint whose strategy cannot run a join. */
public final class Refusals {
  private static final String DUPLICATES = "Each worker would emit the same unmatched right rows.";

  private Refusals() {}

  /** Whether an error refuses a broadcast that would give wrong rows, which can be shown. */
  public static boolean isWrongBroadcast(SqlException error) {
    return error.hint().filter(hint -> hint.startsWith(DUPLICATES)).isPresent();
  }

  /** Such a hint is refused on one worker too, so that a query is not valid only there. */
  static void checkBroadcast(Pin<JoinDistribution> hint, Plan.AnyJoin join) {
    if (hint.value() == JoinDistribution.BROADCAST_RIGHT
        && join.kind().keepsUnmatched(Side.RIGHT)) {
      String what =
          "a %s cannot broadcast %s"
              .formatted(PlanText.of(join.kind()), PlanText.name(join.right()));
      String advice =
          join.kind().keepsUnmatched(Side.LEFT)
              ? " Drop the hint."
              : " Drop the hint, or swap the tables and write a left join.";
      throw hint.impossible(what).withHint(DUPLICATES + advice);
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
