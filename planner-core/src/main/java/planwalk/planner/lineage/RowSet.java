package planwalk.planner.lineage;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;

/**
 * Some rows that have been counted.
 *
 * @param plan gives them again: from memory if they are few, and otherwise by computing them
 * @param head all of them, or the first of many
 */
public record RowSet(Plan plan, Result head, long count) {
  public boolean isEmpty() {
    return count == 0;
  }

  Map<Column, @Nullable Object> row(int index) {
    Map<Column, @Nullable Object> row = new HashMap<>();
    Iterator<@Nullable Object> values = head.row(index).iterator();
    plan.columns().forEach(column -> row.put(column, values.next()));
    return row;
  }
}
