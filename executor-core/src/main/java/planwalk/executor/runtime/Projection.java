package planwalk.executor.runtime;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/** Turns a page into a page of expressions over it. A bare column is passed on unfetched. */
public final class Projection {
  private final List<Evaluator> computed = new ArrayList<>();

  /** For each output, its position among the computed columns followed by the input's. */
  private final int[] outputs;

  public Projection(List<Scalar> expressions, Execution execution) {
    int firstInput = (int) expressions.stream().filter(e -> !(e instanceof Scalar.Input)).count();
    outputs = new int[expressions.size()];
    for (int i = 0; i < outputs.length; i++) {
      if (expressions.get(i) instanceof Scalar.Input input) {
        outputs[i] = firstInput + input.index();
      } else {
        outputs[i] = computed.size();
        computed.add(execution.evaluator(expressions.get(i)));
      }
    }
  }

  public Page apply(Page page) {
    List<Vector> columns = new ArrayList<>(computed.size());
    for (Evaluator evaluator : computed) {
      columns.add(evaluator.evaluate(page));
    }
    return Page.of(page.size(), columns).beside(page).project(outputs).withRowIds(page.rowIds());
  }
}
