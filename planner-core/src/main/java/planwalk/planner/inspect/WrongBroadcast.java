package planwalk.planner.inspect;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.Planner;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * A right or a full join that was run with its right side broadcast, although planning refuses
 * that. Each worker takes a right row that it cannot match for one that nobody can.
 *
 * @param walk the wrong run, recorded, on three workers if there was only one
 * @param run its rows beside the right ones
 * @param duplicates the numbers of those of its surplus rows that it gives more than once, with
 *     their first copies. The copies of a row are together
 */
public record WrongBroadcast(Walk walk, TrapRun run, List<Integer> duplicates) {
  public static final String LABEL = "Wrong on purpose: a broadcast that planning refuses";

  private static final String WORKERS_TO_SHOW_IT = "3";

  /** Runs the query of this text both as its hints ask and without them. */
  public static WrongBroadcast run(
      String sql, BoundQuery query, Settings given, Cancellation cancellation) {
    Settings settings =
        given.workers() > 1 ? given : given.with(Setting.WORKERS, WORKERS_TO_SHOW_IT);
    Planning wrong = Planner.planEvenIfWrong(query, settings, cancellation);
    Outcome outcome = Engine.record(wrong.physical(), settings.runOptions(), cancellation);
    Outcome right = Planner.run(query.withoutHints(), settings, cancellation);
    TrapRun run = TrapRun.of(right, outcome, cancellation);
    return new WrongBroadcast(
        new Walk(sql, settings, wrong, outcome), run, duplicates(run.difference()));
  }

  private static List<Integer> duplicates(RowDifference difference) {
    Result wrong = difference.second();
    Map<String, List<Integer>> copies =
        IntStream.range(0, wrong.rowCount())
            .boxed()
            .collect(Collectors.groupingBy(row -> RowKeys.of(wrong, row)));
    Set<Integer> surplus = Set.copyOf(difference.onlyInSecond());
    return copies.values().stream()
        .filter(rows -> rows.size() > 1 && rows.stream().anyMatch(surplus::contains))
        .sorted(Comparator.comparing(List::getFirst))
        .flatMap(List::stream)
        .toList();
  }

  /** The exchange that should have been refused. */
  public int broadcastId() {
    return Plans.nodes(walk.planning().placed())
        .filter(
            node ->
                node instanceof Plan.Join join
                    && join.kind().keepsUnmatched(Side.RIGHT)
                    && join.right() instanceof Plan.Exchange exchange
                    && exchange.move().to() == Move.To.BROADCAST)
        .map(join -> join.inputs().getLast())
        .findFirst()
        .orElse(walk.planning().placed())
        .id();
  }

  /** What went wrong and why, with emphasis marked as **bold**. */
  public String sentence() {
    return run.difference().isEmpty() || run.error().isPresent()
        ? run.sentence()
        : run.sentence()
            + " Each of the %d workers has every right row but only its own left rows, so **each pads the right rows that it cannot match**, even those that another worker does."
                .formatted(walk.settings().workers());
  }
}
