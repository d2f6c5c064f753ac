package planwalk.planner.walk;

import java.util.List;
import java.util.Optional;
import planwalk.executor.trace.Traffic;

/**
 * Every way in which one join's sides could be brought together.
 *
 * @param candidates the cheapest first, and the impossible last
 * @param winner the one that runs
 * @param exchanges the ids of those that the winner put below the join
 * @param pinned says that a hint or a setting decided, or could not apply
 * @param facts what a mark or an existence join needs to know from the other workers
 * @param chart absent if no side can be broadcast, or nothing else can run the join
 */
public record Strategies(
    int workers,
    Side left,
    Side right,
    List<Candidate> candidates,
    Candidate winner,
    List<Integer> exchanges,
    Optional<String> pinned,
    Optional<String> facts,
    Optional<Chart> chart) {

  /** What a run moved to bring these sides together. */
  public Traffic measured(Traffic run) {
    return new Traffic(run.links().stream().filter(it -> exchanges.contains(it.node())).toList());
  }

  /** How often a run's shards were asked, if the winner is apply. */
  public Optional<Long> measuredRoundTrips(Traffic run) {
    return winner
        .cost()
        .flatMap(Cost::roundTrips)
        .map(_ -> run.of(exchanges.getLast()).roundTrips());
  }

  /** An input of the join. Its place is such as "student is placed on s.id". */
  public record Side(String name, long rows, String place) {}

  /**
   * One strategy.
   *
   * @param cost absent if it cannot run this join
   * @param note how it would go, or why it is not possible
   */
  public record Candidate(Strategy strategy, Optional<Cost> cost, String note) {}

  /**
   * What a strategy should move.
   *
   * @param roundTrips the questions that apply puts to the shards
   * @param total what decides: the rows, and a page of rows for each round trip
   */
  public record Cost(Amount rows, Optional<Amount> roundTrips, long total) {}

  /** Such as "(W − 1) × R", "(3 − 1) × 24" and 48. */
  public record Amount(String symbols, String formula, long value) {}

  /**
   * Each possible strategy's total, as the side that broadcast copies grows.
   *
   * @param growing that side, with its size today
   * @param breakEven the size past which another strategy beats broadcast; absent if one always
   *     does
   */
  public record Chart(Side growing, List<Line> lines, Optional<Long> breakEven) {}

  /** All lines have points at the same sizes. */
  public record Line(Strategy strategy, List<Point> points) {}

  public record Point(long size, long total) {}
}
