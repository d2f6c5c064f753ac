package planwalk.app.window.model;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.outline.Words;

/** Rows to show in a grid. A row is fetched only when it scrolls into view. */
public record Sheet(
    String title, List<Field> fields, int rowCount, IntFunction<List<@Nullable Object>> rows) {
  /** No result at all, unlike a result of no rows. */
  public static final Sheet EMPTY = of(new Result(List.of(), List.of()));

  static Sheet of(Result result) {
    return new Sheet("Result", result.fields(), result.rowCount(), result::row);
  }

  static Sheet of(Table table) {
    return new Sheet(
        table.name(), table.fields(), table.rowCount(), row -> table.rows(row, 1).row(0));
  }

  /** "1 row", "3,322 rows". */
  public String size() {
    return equals(EMPTY) ? "" : Words.count(rowCount, "row");
  }
}
