package planwalk.executor.aggregate;

import java.util.stream.IntStream;
import planwalk.executor.memory.Reservation;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;

/**
 * UNION, INTERSECT and EXCEPT. UNION ALL only passes both inputs on. The others count how often
 * each distinct row comes on each side, in memory, and the two counts say how many copies go out.
 */
public record SetOperationOperator(
    PhysicalPlan.SetOperation node, Operator left, Operator right, Execution execution)
    implements Operator {
  @Override
  public void run(Sink sink) {
    if (node.operator() == SetOperator.UNION && node.all()) {
      left.run(sink);
      right.run(sink);
      return;
    }
    try (Reservation memory = execution.reserve("the " + node.operator())) {
      Groups distinct = new Groups(node.types());
      Count onLeft = count(left, distinct, memory);
      Count onRight = count(right, distinct, memory);
      onLeft.ensureRoom(distinct.size());
      execution.meters().framesHeld(execution.options().pagesFor(distinct.size()));
      int[] rows =
          IntStream.range(0, distinct.size())
              .flatMap(
                  row ->
                      IntStream.generate(() -> row).limit(copies(onLeft.of(row), onRight.of(row))))
              .toArray();
      PageSource.push(execution, distinct.keys().select(rows), sink);
    }
  }

  private static Count count(Operator input, Groups distinct, Reservation memory) {
    Count counts = new Count();
    input.run(
        Sink.serial(
            page -> {
              long before = distinct.bytes();
              int[] groups = distinct.assign(page);
              memory.grow(distinct.bytes() - before);
              counts.ensureRoom(distinct.size());
              counts.add(groups, page);
            }));
    counts.ensureRoom(distinct.size());
    return counts;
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
