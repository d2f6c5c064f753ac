package planwalk.executor.operator;

import java.util.List;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;

/** Gives the rows that are written out in the query. */
public record ValuesOperator(PhysicalPlan.Values node, Execution execution) implements Operator {
  @Override
  public void run(Sink sink) {
    PageSource.push(execution, node.rows().size(), this::page, sink);
  }

  private Page page(long from, int count) {
    List<VectorBuilder> columns =
        node.types().stream().map(type -> new VectorBuilder(type, count)).toList();
    for (List<Scalar> row : node.rows().subList((int) from, (int) from + count)) {
      for (int i = 0; i < row.size(); i++) {
        columns.get(i).append(execution.valueOf(row.get(i)));
      }
    }
    return Page.of(count, columns.stream().map(VectorBuilder::build).toList());
  }
}
