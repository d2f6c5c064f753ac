package planwalk.planner.lineage;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/**
 * Answers why a row is in a walk's result, and why one is not. Each answer comes from runs of the
 * engine, so it may take as long as a few runs of the query. A cancellation raises a {@link
 * SqlException}.
 *
 * <p>Rows are followed through the chosen plan. If the walk's settings left subqueries nested, it
 * is the plan that would have been chosen without them, which gives the same rows.
 */
public final class RowTracer {
  private final Walk walk;
  private final Cancellation cancellation;

  public RowTracer(Walk walk, Cancellation cancellation) {
    this.walk = walk;
    this.cancellation = cancellation;
  }

  /** The table rows that made the result's row at this position, counted from 0. */
  public Lineage whyHere(int position) {
    try {
      Reruns reruns = reruns();
      ResultRows result = new ResultRows(walk.outcome().result(), reruns, cancellation);
      ResultRows.Rank rank = result.rank(position);
      List<String> remarks =
          rank.among() == 1
              ? List.of()
              : List.of(
                  "%s rows of the result are equal to this one, and each has a lineage of its own."
                      .formatted(Words.number(rank.among())));
      return Backtrace.of(reruns, position, result.numbered(position, rank), remarks);
    } catch (Untraceable e) {
      return new Lineage.Unknown(position, e.reason());
    }
  }

  /** What became of the table's row at this position, counted from 0. */
  public Whereabouts whyMissing(Table table, int position) {
    return whyMissing(table, position, walk.outcome().result());
  }

  /** The same, counting result rows in {@code shown}, which has this walk's rows in any order. */
  public Whereabouts whyMissing(Table table, int position, Result shown) {
    try {
      if (walk.outcome().error().isPresent()) {
        throw new Untraceable(
            "The query failed, so it has no result for a row to be missing from.");
      }
      Reruns reruns = reruns();
      ResultRows result = new ResultRows(shown, reruns, cancellation);
      List<Whereabouts.Trail> trails =
          new Follower(reruns, result, asWritten()).trails(table, position);
      String obstacle = trails.isEmpty() ? whyUnread(table) : "";
      return new Whereabouts(
          table, position, columnsRead(table), trails, obstacle, reruns.hasPinned());
    } catch (Untraceable e) {
      return new Whereabouts(table, position, List.of(), List.of(), e.reason(), false);
    }
  }

  private List<Integer> columnsRead(Table table) {
    return scans(walk.planning().chosen().plan(), table.name())
        .flatMap(it -> it.positions().stream())
        .distinct()
        .toList();
  }

  private static Stream<Plan.Scan> scans(Plan plan, String table) {
    return Plans.nodesWithSubqueries(plan)
        .filter(node -> node instanceof Plan.Scan scan && scan.table().name().equals(table))
        .map(Plan.Scan.class::cast);
  }

  private String whyUnread(Table table) {
    List<Table> named = scans(asWritten(), table.name()).map(Plan.Scan::table).toList();
    String sentence =
        named.isEmpty()
            ? "The query does not read %s."
            : named.contains(table)
                ? "The plan never reads %s, as the result does not depend on it."
                : "%s has changed since the query ran. Run the query again.";
    return sentence.formatted(table.name());
  }

  private Plan asWritten() {
    return walk.planning().query(0).plan();
  }

  private Reruns reruns() {
    Planning planning = Reruns.planned(walk, Reruns.unnesting(walk.settings()), cancellation);
    return new Reruns(walk, planning.chosen(), cancellation);
  }
}
