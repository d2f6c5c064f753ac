package planwalk.planner.choose;

import java.util.List;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.Input;
import planwalk.planner.cost.Memory;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Choice;

/** Turns estimated rows into the pages and frames that the formulas speak of. */
record Sizer(Estimator estimator, RunOptions options, Shares shares) {
  /** The rows of one worker's even share. */
  long rows(Plan plan) {
    return Math.ceilDiv(estimator.of(plan).wholeRows(), shares.among(plan));
  }

  /** A sentence to follow one about a node's sizes, if they are not those of the whole. */
  String shareNote(Plan node) {
    return shares.among(node) > 1 ? " The sizes are **one worker's share**." : "";
  }

  /** What all the workers give between them. */
  Outline.Size total(Plan plan) {
    long each = Math.ceilDiv(estimator.of(plan).wholeRows(), shares.oneShardOf(plan));
    int copies = shares.copies(plan);
    return new Outline.Size(
        (long) ((double) each * copies),
        (long) ((double) options.pagesFor(each) * copies),
        copies,
        shares.oneShardOf(plan) > 1);
  }

  long pages(Plan plan) {
    return options.pagesFor(rows(plan));
  }

  /** How many different keys the rows of one side of a join have. */
  long distinct(Plan input, List<Equality> keys, Side side) {
    return estimator.distinct(input, operands(keys, side)).wholeRows();
  }

  /** The mean of that side's rows for each key. */
  double repeats(Plan input, List<Equality> keys, Side side) {
    return estimator.repeats(input, operands(keys, side));
  }

  private static List<Expr> operands(List<Equality> keys, Side side) {
    return keys.stream().map(key -> key.operand(side)).toList();
  }

  Input input(Plan plan) {
    Plan source = Plans.source(plan);
    long filtered = source instanceof Plan.Scan ? pages(source) - pages(plan) : 0;
    return new Input(
        (double) rows(plan), (double) pages(plan), (double) filtered, plan instanceof Plan.Scan);
  }

  Memory memoryFor(List<Column> columns) {
    return Memory.forRowsOf(columns, options);
  }

  Choice.Input describe(Plan plan) {
    return new Choice.Input(plan.id(), PlanText.rowsName(plan), rows(plan), pages(plan));
  }
}
