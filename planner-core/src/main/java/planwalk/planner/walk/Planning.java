package planwalk.planner.walk;

import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Outline;

/** A planned query. Its outlines, steps and choices are put into words when first asked for. */
public interface Planning {
  /** Does that work now, for a caller who may want to stop it. */
  void describe(Cancellation cancellation);

  Outline asWritten();

  /** How many rewrite steps there were, without the cost of describing them. */
  int stepCount();

  List<RewriteStep> steps();

  /** The query as a step left it. Step 0 is the query as written. */
  BoundQuery query(int step);

  /** The query that runs: its subqueries are joins, and its joins are in order. */
  BoundQuery chosen();

  /** The same with its exchanges and the phases of its aggregates, if there are several workers. */
  Plan placed();

  /** The plan for the first rows of a node of {@link #placed} that {@link #chosen} lacks. */
  Optional<PhysicalPlan> rowsOfAdded(int nodeId, long most);

  List<Choice> choices();

  /** A sentence for each sort that is left out, because its rows already come in order. */
  List<String> skippedSorts();

  PhysicalPlan physical();

  /** The plan that runs, with its algorithms and estimates. */
  Outline outline();
}
