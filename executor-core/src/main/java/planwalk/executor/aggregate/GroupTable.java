package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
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
  private final List<Page> keys = new ArrayList<>();
  private final List<Accumulator> accumulators;
  private long keyBytes;
  private int capacity;

  GroupTable(Grouping grouping) {
    this.grouping = grouping;
    this.numbering = new GroupNumbering(grouping.keyTypes.size());
    this.accumulators = grouping.calls.stream().map(call -> Accumulator.of(call.call())).toList();
    if (grouping.keyTypes.isEmpty()) {
      groupsOf(Page.ONE_EMPTY_ROW); // the one group exists even if no row comes
    }
  }

  int size() {
    return numbering.size();
  }

  /** The keys count twice, as they are copied into one page on the way out. */
  long bytes() {
    return numbering.bytes()
        + 2 * keyBytes
        + (long) capacity * accumulators.size() * BYTES_PER_STATE;
  }

  /** Adds input rows to every call but the distinct ones, and returns each row's group. */
  int[] addRows(Page rows) {
    int[] groups = groupsOf(grouping.keys.apply(rows));
    for (int i = 0; i < accumulators.size(); i++) {
      Grouping.Call call = grouping.calls.get(i);
      if (call.call().distinct()) {
        continue;
      }
      if (call.filter() == null) {
        accumulate(i, groups, call.arguments().apply(rows));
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
      int width = accumulator.states(0).width();
      accumulator.merge(groups, rows.project(Positions.range(column, width)));
      column += width;
    }
    return groups;
  }

  /** A row of keys and states for each group, in the order in which they were first seen. */
  Page states() {
    return states(size());
  }

  Page states(int count) {
    Page rows = keys(count);
    for (Accumulator accumulator : accumulators) {
      rows = rows.beside(accumulator.states(count));
    }
    return rows;
  }

  Page results() {
    return results(size());
  }

  /** A row of keys and results for each of the first groups. */
  Page results(int count) {
    List<Vector> results = accumulators.stream().map(each -> each.finish(count)).toList();
    return keys(count).beside(Page.of(count, results));
  }

  private Page keys(int count) {
    // Every page has at least one group, so the first few groups are in the first few pages.
    List<Page> first = keys.subList(0, Math.min(count, keys.size()));
    return Page.concat(grouping.keyTypes, first).slice(0, count);
  }

  private void accumulate(int call, int[] groups, Page arguments) {
    boolean[] nulls = arguments.width() == 0 ? null : arguments.column(0).nulls();
    if (nulls == null) {
      accumulators.get(call).add(groups, arguments);
    } else {
      int[] known = Positions.where(nulls, false);
      accumulators.get(call).add(Positions.gather(groups, known), arguments.select(known));
    }
  }

  /** The group of each row, making those that are new. */
  private int[] groupsOf(Page rowKeys) {
    GroupNumbering.Assignment assignment = numbering.assign(rowKeys);
    if (assignment.firstRows().length > 0) {
      Page fresh = rowKeys.withRowIds(null).select(assignment.firstRows()).compact();
      keys.add(fresh);
      keyBytes += fresh.bytes();
    }
    if (size() > capacity) {
      capacity = Math.max(size(), 2 * capacity);
      accumulators.forEach(accumulator -> accumulator.resize(capacity));
    }
    return assignment.groups();
  }
}
