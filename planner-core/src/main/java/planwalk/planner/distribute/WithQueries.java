package planwalk.planner.distribute;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;

/** The WITH queries that each shard can work out alone, and so can be part of a route. */
final class WithQueries {
  private final Map<Integer, Plan.With> local = new LinkedHashMap<>();

  /** One that can fail or differ from run to run must be worked out just once, as a whole. */
  void offer(Plan.With with, Placed definition) {
    Plan plan = definition.plan();
    if (definition.isRoute() && !Effects.isVolatile(plan) && !Effects.canFail(plan)) {
      local.put(with.id(), (Plan.With) Plans.withInput(with, 0, plan));
    }
  }

  boolean isLocal(int owner) {
    return local.containsKey(owner);
  }

  Plan definition(int owner) {
    return Objects.requireNonNull(local.get(owner)).definition();
  }

  /** Whether each shard can run this alone, given the WITH queries that it reads. */
  boolean isRoute(Placed part) {
    return !(part.spread() instanceof Spread.Coordinator)
        && Plans.nodes(part.plan())
            .allMatch(
                node ->
                    switch (node) {
                      case Plan.SharedScan scan -> isLocal(scan.owner());
                      case Plan.Exchange _, Plan.Domain _, Plan.With _ -> false;
                      default -> true;
                    });
  }

  /** A route under the WITH queries that it reads. */
  Plan around(Plan route) {
    Plan whole = route;
    for (Plan.With with : List.copyOf(local.values()).reversed()) {
      if (Plans.readsShared(route, with.id())) {
        whole = Plans.withInput(with, 1, whole);
      }
    }
    return whole;
  }
}
