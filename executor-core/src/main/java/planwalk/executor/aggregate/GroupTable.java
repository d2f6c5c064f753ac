package planwalk.executor.aggregate;

import java.util.List;
import planwalk.executor.numbering.GroupNumbering;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;

/**
 * Some groups in memory, with the state of every aggregate for each. The table can be written out
 * as rows of keys and states, and such rows can be merged into another table. That is how threads
 * combine their work, and how groups come back from disk.
 */
final class GroupTable {
  private static final int BYTES_PER_STATE = 24;

  private final Grouping grouping;
  private final GroupNumbering numbering;
  private final List<Accumulator> accumulators;
  private final Clusters clusters = new Clusters();
  private long rowsAdded;
  private int capacity;

  GroupTable(Grouping grouping, long spareBytes) {
    this.grouping = grouping;
    this.numbering = new GroupNumbering(grouping.keyTypes, spareBytes);
    this.accumulators = grouping.calls.stream().map(call -> Accumulator.of(call.call())).toList();
    if (grouping.keyTypes.isEmpty()) {
      groupsOf(Page.ONE_EMPTY_ROW); // the one group exists even if no row comes
    }
  }

  void expect(int groups) {
    numbering.expect(groups);
    makeRoom(groups);
  }

  int size() {
    return numbering.size();
  }

  long bytes() {
    return numbering.bytes() + (long) capacity * accumulators.size() * BYTES_PER_STATE;
  }

  boolean indexesDirectly() {
    return numbering.indexesDirectly();
  }

  /** Whether most rows have begun a group, so that grouping has hardly made them fewer. */
  boolean isMostlyNew() {
    return rowsAdded < 2L * size();
  }

  /** Adds input rows to every call but the distinct ones, and returns each row's group. */
  int[] addRows(Page rows) {
    int[] groups = groupsOf(grouping.keys.apply(rows));
    boolean clustered =
        size() == 1 || (size() <= Clusters.MOST_GROUPS && accumulators.size() > 1 && size() > 0);
    if (clustered) {
      clusters.fill(groups, size());
    }
    for (int i = 0; i < accumulators.size(); i++) {
      Grouping.Call call = grouping.calls.get(i);
      if (call.call().distinct()) {
        continue;
      }
      if (call.filter() == null) {
        Page arguments = call.arguments().apply(rows);
        if (clustered && (arguments.width() == 0 || arguments.column(0).nulls() == null)) {
          accumulators.get(i).add(clusters, arguments);
        } else {
          accumulate(i, groups, arguments);
        }
      } else {
        int[] kept = call.filter().select(rows);
        accumulate(i, Positions.gather(groups, kept), call.arguments().apply(rows.select(kept)));
      }
    }
    return groups;
  }

  /** Adds rows of keys and then arguments to one call. */
  int[] addArguments(int call, Page rows) {
    int[] groups = groupsOf(grouping.keysOf(rows));
    int keyCount = grouping.keyTypes.size();
    accumulate(call, groups, rows.project(Positions.range(keyCount, rows.width() - keyCount)));
    return groups;
  }

  /** Merges rows that another table's {@link #states} gave. */
  int[] addStates(Page rows) {
    int[] groups = groupsOf(grouping.keysOf(rows));
    int column = grouping.keyTypes.size();
    for (Accumulator accumulator : accumulators) {
      int width = accumulator.states(0, 0).width();
      accumulator.merge(groups, rows.project(Positions.range(column, width)));
      column += width;
    }
    return groups;
  }

  /**
   * A row of keys and states for each of some groups, in the order in which they were first seen.
   */
  Page states(int from, int count) {
    Page rows = numbering.keys(from, count);
    for (Accumulator accumulator : accumulators) {
      rows = rows.beside(accumulator.states(from, count));
    }
    return rows;
  }

  /** A row of keys and results for each of some groups. */
  Page results(int from, int count) {
    List<Vector> results = accumulators.stream().map(each -> each.finish(from, count)).toList();
    return numbering.keys(from, count).beside(Page.of(count, results));
  }

  private void accumulate(int call, int[] groups, Page arguments) {
    accumulators.get(call).addKnown(groups, arguments);
  }

  /** The group of each row, making those that are new. */
  private int[] groupsOf(Page rowKeys) {
    GroupNumbering.Assignment assignment = numbering.assign(rowKeys);
    rowsAdded += rowKeys.size();
    makeRoom(size());
    return assignment.groups();
  }

  private void makeRoom(int groups) {
    if (groups > capacity) {
      capacity = Math.max(groups, 2 * capacity);
      accumulators.forEach(accumulator -> accumulator.resize(capacity));
    }
  }
}
