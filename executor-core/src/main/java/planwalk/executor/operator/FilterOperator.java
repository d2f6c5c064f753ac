package planwalk.executor.operator;

import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/** Keeps the rows for which a predicate is TRUE. It copies nothing: it only notes positions. */
public final class FilterOperator implements Operator {
  private final Operator input;
  private final Evaluator predicate;
  private final int[] outputs;

  public FilterOperator(PhysicalPlan.Filter node, Operator input, Execution execution) {
    this.input = input;
    this.predicate = execution.evaluator(node.predicate());
    this.outputs = Positions.of(node.outputs());
  }

  @Override
  public void run(Sink sink) {
    input.run(sink.through(next -> page -> next.accept(filter(page))));
  }

  private Page filter(Page page) {
    int[] kept = predicate.select(page);
    Page narrowed = page.project(outputs);
    return kept.length == page.size() ? narrowed : narrowed.select(kept);
  }
}
