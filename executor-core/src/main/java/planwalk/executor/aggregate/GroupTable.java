package planwalk.executor.aggregate;

import java.util.List;
import planwalk.executor.expression.Scalar;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;

/** One thread's groups, with the state of every aggregate for each. */
final class GroupTable {
  private static final int BYTES_PER_STATE = 16;

  private final Projection keys;
  private final Groups groups;
  private final List<RunningCall> calls;
  private final Reservation memory;
  private int capacity;
  private long bytesReserved;

  GroupTable(PhysicalPlan.Aggregate node, Execution execution, Reservation memory) {
    this.keys = new Projection(node.keys(), execution);
    this.groups = new Groups(node.keys().stream().map(Scalar::type).toList());
    this.calls = node.calls().stream().map(call -> new RunningCall(call, execution)).toList();
    this.memory = memory;
    if (node.keys().isEmpty()) {
      assign(Page.ONE_EMPTY_ROW); // the one group exists even if no row comes
    }
  }

  void add(Page page) {
    int[] rowGroups = assign(keys.apply(page));
    for (RunningCall call : calls) {
      call.add(page, rowGroups);
    }
    account();
  }

  void merge(GroupTable other) {
    int[] theirGroups = assign(other.groups.keys());
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).accumulator().merge(other.calls.get(i).accumulator(), theirGroups);
    }
    memory.shrink(other.bytesReserved);
    account();
  }

  /** A row for each group, in the order in which they were first seen. */
  Page finish() {
    int count = groups.size();
    Page results =
        Page.of(count, calls.stream().map(call -> call.accumulator().finish(count)).toList());
    return groups.keys().beside(results);
  }

  private int[] assign(Page rowKeys) {
    int[] rowGroups = groups.assign(rowKeys);
    if (groups.size() > capacity) {
      capacity = Math.max(groups.size(), 2 * capacity);
      calls.forEach(call -> call.accumulator().resize(capacity));
    }
    return rowGroups;
  }

  private void account() {
    long bytes = groups.bytes();
    for (RunningCall call : calls) {
      bytes += (long) capacity * BYTES_PER_STATE + call.distinctBytes();
    }
    if (bytes > bytesReserved) {
      memory.grow(bytes - bytesReserved);
      bytesReserved = bytes;
    }
  }
}
