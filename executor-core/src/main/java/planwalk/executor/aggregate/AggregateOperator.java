package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;

/**
 * GROUP BY, as an {@link Aggregation}. Each DISTINCT call has another one in front, with a budget
 * of its own, which groups by the keys and the arguments and so leaves each value once.
 */
public final class AggregateOperator implements Operator {
  private static final int UNREPORTED = -1;

  private record DistinctCall(int index, Grouping values, OperatorMemory memory) {}

  private final PhysicalPlan.Aggregate node;
  private final Operator input;
  private final Execution execution;
  private final Grouping grouping;
  private final OperatorMemory memory;
  private final List<DistinctCall> distinctCalls = new ArrayList<>();

  public AggregateOperator(PhysicalPlan.Aggregate node, Operator input, Execution execution) {
    this.node = node;
    this.input = input;
    this.execution = execution;
    this.grouping = new Grouping(node.keys(), node.calls(), execution);
    this.memory = execution.memoryFor("the aggregate");
    for (int i = 0; i < node.calls().size(); i++) {
      AggregateCall call = node.calls().get(i);
      if (call.distinct()) {
        List<Scalar> keys = Stream.concat(node.keys().stream(), call.arguments().stream()).toList();
        Grouping values = new Grouping(keys, List.of(), execution);
        distinctCalls.add(new DistinctCall(i, values, execution.memoryFor("DISTINCT")));
      }
    }
  }

  @Override
  public void run(Sink sink) {
    try (Aggregation groups = start()) {
      if (node.step() == AggregateStep.FINAL) {
        input.run(sinkInto(groups, GroupTable::addStates));
      } else {
        feed(groups, input, 0);
      }
      groups.finish(
          node.step() == AggregateStep.PARTIAL ? GroupTable::states : GroupTable::results, sink);
    }
  }

  /** Runs the rows into the groups, and on their way into each distinct call from this one on. */
  private void feed(Aggregation groups, Operator rows, int nextDistinct) {
    if (nextDistinct == distinctCalls.size()) {
      rows.run(sinkInto(groups, GroupTable::addRows));
      return;
    }
    DistinctCall call = distinctCalls.get(nextDistinct);
    Evaluator filter = grouping.calls.get(call.index).filter();
    try (Aggregation values = start(call)) {
      Sink intoValues =
          sinkInto(values, GroupTable::addRows)
              .through(
                  out ->
                      page -> out.accept(filter == null ? page : page.select(filter.select(page))));
      feed(groups, sink -> rows.run(sink.and(intoValues)), nextDistinct + 1);
      Aggregation.KeyedAdder distinct = (table, page) -> table.addArguments(call.index, page);
      values.finish(GroupTable::results, sinkInto(groups, distinct));
    }
  }

  private Aggregation start() {
    GroupReporter reporter =
        new GroupReporter(
            node.id(),
            new Store(node.id(), Store.Kind.GROUPS, "Groups", node.fields()),
            grouping,
            node.step() == AggregateStep.PARTIAL,
            execution);
    return new Aggregation(
        grouping, memory, execution, reporter, execution.spread(node.input(), node.keys()));
  }

  private Aggregation start(DistinctCall call) {
    List<Field> fields = new ArrayList<>(node.fields().subList(0, node.keys().size()));
    call.values.keyTypes.stream()
        .skip(fields.size())
        .forEach(type -> fields.add(new Field("value", type)));
    var seen =
        new Store(
            node.id(),
            Store.Kind.GROUPS,
            "Distinct values " + (distinctCalls.indexOf(call) + 1),
            fields);
    GroupReporter reporter = new GroupReporter(UNREPORTED, seen, call.values, false, execution);
    return new Aggregation(call.values, call.memory, execution, reporter);
  }

  /** Several tables would shuffle the values of a string_agg. */
  private Sink sinkInto(Aggregation aggregation, Aggregation.Adder adder) {
    Sink sink = () -> aggregation.open(adder);
    boolean ordered =
        node.calls().stream().anyMatch(call -> call.function() == AggregateFunction.STRING_AGG);
    if (!ordered) {
      return sink;
    }
    aggregation.keepOrder();
    return sink.inOrder();
  }
}
