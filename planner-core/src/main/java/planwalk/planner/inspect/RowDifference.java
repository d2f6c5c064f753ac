package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;

/** Two results, and the numbers of the rows in each that the other lacks. Duplicates count. */
public record RowDifference(
    Result first, Result second, List<Integer> onlyInFirst, List<Integer> onlyInSecond) {

  public static RowDifference between(Result first, Result second, Cancellation cancellation) {
    return new RowDifference(
        first, second, surplus(first, second, cancellation), surplus(second, first, cancellation));
  }

  public boolean isEmpty() {
    return onlyInFirst.isEmpty() && onlyInSecond.isEmpty();
  }

  private static List<Integer> surplus(Result rows, Result other, Cancellation cancellation) {
    Map<String, Integer> unpaired = new HashMap<>();
    for (int row = 0; row < other.rowCount(); row++) {
      cancellation.check();
      unpaired.merge(RowKeys.of(other, row), 1, Integer::sum);
    }
    List<Integer> surplus = new ArrayList<>();
    for (int row = 0; row < rows.rowCount(); row++) {
      cancellation.check();
      if (unpaired.merge(RowKeys.of(rows, row), -1, Integer::sum) < 0) {
        surplus.add(row);
      }
    }
    return List.copyOf(surplus);
  }
}
