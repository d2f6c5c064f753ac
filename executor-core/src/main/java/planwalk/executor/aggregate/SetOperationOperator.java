package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/**
 * UNION, INTERSECT and EXCEPT. UNION ALL only passes both inputs on. The others are an {@link
 * Aggregation} that counts each distinct row on each side, and the counts say how many copies go
 * out.
 */
public final class SetOperationOperator implements Operator {
  private final PhysicalPlan.SetOperation node;
  private final List<Operator> inputs;
  private final Execution execution;
  private final Grouping grouping;
  private final OperatorMemory memory;
  private final int width;

  public SetOperationOperator(
      PhysicalPlan.SetOperation node, Operator left, Operator right, Execution execution) {
    this.node = node;
    this.inputs = List.of(left, right);
    this.execution = execution;
    this.width = node.fields().size();
    List<Scalar> keys =
        IntStream.range(0, width)
            .<Scalar>mapToObj(i -> new Scalar.Input(i, node.types().get(i)))
            .toList();
    // Each call counts one side. Marking them distinct leaves it to us to give them their rows.
    AggregateCall count =
        new AggregateCall(AggregateFunction.COUNT, List.of(), true, null, Type.BIGINT, Span.NONE);
    this.grouping = new Grouping(keys, List.of(count, count), execution);
    this.memory = execution.memoryFor("the " + node.operator());
  }

  @Override
  public void run(Sink sink) {
    if (node.operator() == SetOperator.UNION && node.all()) {
      inputs.forEach(input -> input.run(sink));
      return;
    }
    List<Field> fields = new ArrayList<>(node.fields());
    fields.addAll(
        List.of(new Field("on the left", Type.BIGINT), new Field("on the right", Type.BIGINT)));
    var groups = new Store(node.id(), Store.Kind.GROUPS, "Groups", fields);
    GroupReporter reporter = new GroupReporter(node.id(), groups, grouping, false, execution);
    try (Aggregation counts = new Aggregation(grouping, memory, execution, reporter)) {
      for (Side side : Side.values()) {
        int call = side == Side.LEFT ? 0 : 1;
        Aggregation.Adder adder = (table, page) -> table.addArguments(call, page);
        inputs.get(call).run(() -> counts.open(adder));
      }
      counts.finish(GroupTable::results, sink.through(out -> page -> emitCopies(page, out)));
    }
  }

  private void emitCopies(Page counted, Lane out) {
    long[] onLeft = ((LongVector) counted.column(width)).values();
    long[] onRight = ((LongVector) counted.column(width + 1)).values();
    Page rows = grouping.keysOf(counted);
    int[] picked = new int[execution.options().rowsPerPage()];
    int count = 0;
    for (int row = 0; row < rows.size(); row++) {
      for (long left = copies(onLeft[row], onRight[row]); left > 0; left--) {
        picked[count++] = row;
        if (count == picked.length) {
          out.accept(rows.select(picked.clone()));
          count = 0;
        }
      }
    }
    out.accept(rows.select(Positions.trim(picked, count)));
  }

  private long copies(long onLeft, long onRight) {
    long most = node.all() ? Long.MAX_VALUE : 1;
    return switch (node.operator()) {
      case UNION -> 1;
      case INTERSECT -> Math.min(Math.min(onLeft, onRight), most);
      case EXCEPT -> Math.max(0, Math.min(onLeft, most) - onRight);
    };
  }
}
