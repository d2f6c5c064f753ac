package planwalk.planner.distribute.spread;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.table.Placement;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;

/** A part of a plan for several workers, and where its rows are. */
public record Placed(Plan plan, Spread spread) {
  public boolean isSplit() {
    return spread.isSplit();
  }

  public boolean isReplicated() {
    return spread instanceof Spread.Replicated;
  }

  /**
   * Whether each shard can run it alone: it needs nothing from another, nor from the coordinator.
   */
  public boolean isRoute() {
    return !(spread instanceof Spread.Coordinator)
        && Plans.nodes(plan)
            .noneMatch(
                node ->
                    node instanceof Plan.Exchange
                        || node instanceof Plan.SharedScan
                        || node instanceof Plan.Domain);
  }

  public String name() {
    return PlanText.rowsName(plan);
  }

  /** Such as "student is placed on s.id". */
  public String whereabouts() {
    return name()
        + switch (spread) {
          case Spread.Coordinator _ -> " is on the coordinator";
          case Spread.Replicated _ -> " is replicated";
          case Spread.Scattered _ -> " is " + declaredPlace().orElse("spread without a key");
          case Spread.Hashed(List<Set<Expr>> key) ->
              " is placed on " + ExprText.of(key.stream().map(it -> it.iterator().next()).toList());
        };
  }

  /** A table may be placed on columns that the query does not read. */
  private Optional<String> declaredPlace() {
    if (Plans.source(plan) instanceof Plan.Scan scan
        && scan.table().placement() instanceof Placement.Hashed(List<Integer> key)) {
      Stream<String> names = key.stream().map(at -> scan.table().fields().get(at).name());
      return Optional.of("placed on " + names.collect(Collectors.joining(", ")));
    }
    return Optional.empty();
  }
}
