package planwalk.executor.operator;

import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Projection;
import planwalk.executor.runtime.Sink;

/** Computes new columns for each row. */
public final class ProjectOperator implements Operator {
  private final Operator input;
  private final Projection projection;

  public ProjectOperator(PhysicalPlan.Project node, Operator input, Execution execution) {
    this.input = input;
    this.projection = new Projection(node.expressions(), execution);
  }

  @Override
  public void run(Sink sink) {
    input.run(sink.through(next -> page -> next.accept(projection.apply(page))));
  }
}
