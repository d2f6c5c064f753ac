package planwalk.planner.whatif;

import java.util.Optional;
import planwalk.executor.trace.Counters;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;

/**
 * What a whole walk costs.
 *
 * @param estimated the sum of the formulas of its joins, sorts and groupings, in pages
 * @param moved the pages that its run read and wrote, unless the run failed
 */
public record Totals(long estimated, Optional<Long> moved) {
  public static Totals of(Walk walk) {
    double estimated =
        walk.planning().choices().stream()
            .flatMap(choice -> cost(choice).stream())
            .mapToDouble(
                cost -> (double) cost.pageIo() + cost.cpu().map(Choice.Cpu::pages).orElse(0L))
            .sum();
    Counters counters = walk.outcome().counters();
    return new Totals(
        Math.round(estimated),
        Optional.of(counters.pageReads() + counters.pageWrites())
            .filter(_ -> walk.outcome().error().isEmpty()));
  }

  private static Optional<Choice.Cost> cost(Choice choice) {
    if (choice instanceof Choice.Algorithm join) {
      return join.winner().cost();
    }
    return choice instanceof Choice.Budget budget ? Optional.of(budget.cost()) : Optional.empty();
  }
}
