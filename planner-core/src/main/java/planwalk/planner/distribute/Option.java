package planwalk.planner.distribute;

import java.util.Optional;
import java.util.function.Supplier;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.walk.Strategy;

/** What one strategy would do with a join, or why it cannot. */
sealed interface Option {
  Strategy strategy();

  /**
   * A strategy that can run the join.
   *
   * @param copied the side that every worker has whole, if one is
   * @param story a clause that says how it goes
   * @param build makes the join, with its exchanges
   */
  record Possible(
      Strategy strategy,
      TrafficCost traffic,
      Optional<Side> copied,
      String story,
      Supplier<Placed> build)
      implements Option {}

  /** The obstacle is a clause. */
  record Impossible(Strategy strategy, String obstacle) implements Option {}
}
