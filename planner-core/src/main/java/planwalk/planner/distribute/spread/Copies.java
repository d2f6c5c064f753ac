package planwalk.planner.distribute.spread;

import planwalk.executor.plan.AggregateFunction;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;

/** Tells when workers that run a node over the same rows could get different results. */
public final class Copies {
  private Copies() {}

  /**
   * Where a node's rows are, if it runs where its input is. What copies could disagree on runs
   * once.
   */
  public static Spread after(Plan node, Spread input) {
    return input instanceof Spread.Replicated && mayDisagree(node)
        ? new Spread.Coordinator()
        : input;
  }

  public static boolean isVolatile(Plan node) {
    return Plans.expressions(node).stream().anyMatch(Effects::isVolatile);
  }

  private static boolean mayDisagree(Plan node) {
    return isVolatile(node)
        || node instanceof Plan.Window
        || (node instanceof Plan.Aggregate it
            && it.measures().stream().anyMatch(Copies::readsOrder));
  }

  private static boolean readsOrder(Measure measure) {
    return measure.function() == AggregateFunction.STRING_AGG || measure.column().type().isFloat();
  }
}
