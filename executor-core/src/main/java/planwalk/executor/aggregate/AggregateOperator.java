package planwalk.executor.aggregate;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;

/**
 * Hash aggregation. Each thread fills a group table of its own, and the tables are merged at the
 * end. It does not spill, so the groups must fit the memory limit.
 */
public record AggregateOperator(PhysicalPlan.Aggregate node, Operator input, Execution execution)
    implements Operator {
  @Override
  public void run(Sink sink) {
    try (Reservation memory = execution.reserve("the aggregate")) {
      Page groups = aggregate(() -> new GroupTable(node, execution, memory)).finish();
      execution.meters().framesHeld(execution.options().pagesFor(groups.size()));
      PageSource.push(execution, groups, sink);
    }
  }

  private GroupTable aggregate(Supplier<GroupTable> newTable) {
    GroupTable first = newTable.get();
    if (needsOneTable()) {
      input.run(Sink.serial(first::add));
      return first;
    }
    Deque<GroupTable> idle = new ConcurrentLinkedDeque<>();
    idle.push(first);
    input.run(() -> borrow(idle, newTable));
    idle.remove(first);
    idle.forEach(first::merge);
    return first;
  }

  /** Two tables could each count the same DISTINCT value, and would shuffle a string_agg. */
  private boolean needsOneTable() {
    return node.calls().stream()
        .anyMatch(call -> call.distinct() || call.function() == AggregateFunction.STRING_AGG);
  }

  /** A lane into a table that no other lane is using. */
  private static Lane borrow(Deque<GroupTable> idle, Supplier<GroupTable> newTable) {
    GroupTable free = idle.poll();
    GroupTable table = free == null ? newTable.get() : free;
    return new Lane() {
      @Override
      public void accept(Page page) {
        table.add(page);
      }

      @Override
      public void close() {
        idle.push(table);
      }
    };
  }
}
