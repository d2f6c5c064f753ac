package planwalk.planner;

import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.runtime.Deadline;
import planwalk.planner.choose.ChosenPlan;
import planwalk.planner.distribute.DistributedPlan;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Ids;
import planwalk.planner.outline.Aliases;
import planwalk.planner.physical.Lowering;
import planwalk.planner.rewrite.Rewriter;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/** Takes a bound query through Rewrite and Choose to a physical plan. */
public final class Planner {
  private Planner() {}

  public static Planning plan(BoundQuery query, Settings settings, Cancellation cancellation) {
    return plan(query, settings, cancellation, false);
  }

  /** Follows even a hint to broadcast the right side of a right or a full join, which is wrong. */
  public static Planning planEvenIfWrong(
      BoundQuery query, Settings settings, Cancellation cancellation) {
    return plan(query, settings, cancellation, true);
  }

  /**
   * Plans and runs a query. An error in the run is part of the outcome, but a cancellation is
   * raised.
   */
  public static Outcome run(BoundQuery query, Settings settings, Cancellation cancellation) {
    PhysicalPlan plan = plan(query, settings, cancellation).physical();
    Outcome outcome = Engine.run(plan, settings.runOptions(), cancellation);
    cancellation.check();
    return outcome;
  }

  /** The same, recorded. The query's spans point into this text. */
  public static Walk walk(
      String sql, BoundQuery query, Settings settings, Cancellation cancellation) {
    Planning planning = plan(query, settings, cancellation);
    Outcome outcome = Engine.record(planning.physical(), settings.runOptions(), cancellation);
    cancellation.check();
    return new Walk(sql, settings, planning, outcome);
  }

  private static Planning plan(
      BoundQuery query, Settings settings, Cancellation cancellation, boolean evenIfWrong) {

    Deadline deadline = new Deadline(cancellation, settings.timeout());
    BoundQuery written = query.withPlan(Aliases.onlyWhereNeeded(query.plan()), query.ids());
    Rewriter.Result rewritten = Rewriter.rewrite(written, settings, deadline::check);
    ChosenPlan chosen = new ChosenPlan(rewritten.query(), settings, deadline::check);
    Ids ids = rewritten.query().ids().fork();
    DistributedPlan placed = new DistributedPlan(chosen, ids, settings, evenIfWrong);
    deadline.check();
    PhysicalPlan physical = Lowering.lower(placed.chosen(), query.columns(), query.names());

    return new Planned(written, rewritten, chosen, placed, physical);
  }
}
