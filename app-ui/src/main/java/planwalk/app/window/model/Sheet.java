package planwalk.app.window.model;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.debug.ViewRows;
import planwalk.planner.inspect.NodeRows;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;

/**
 * Rows to show in a grid. A row is fetched only when it scrolls into view.
 *
 * @param size such as "3,322 rows"
 * @param note what one must know to read the rows, or nothing
 * @param outerColumns how many of the first columns hold values from an enclosing query
 */
public record Sheet(
    String title,
    String size,
    String note,
    List<Field> fields,
    int outerColumns,
    int rowCount,
    IntFunction<List<@Nullable Object>> rows,
    Origin origin) {
  /** Whose rows they are. */
  public sealed interface Origin {}

  public record OfResult(Result result) implements Origin {}

  public record OfTable(Table table) implements Origin {}

  public record OfView(ViewRows view) implements Origin {}

  public record OfNode() implements Origin {}

  /** No result at all, unlike a result of no rows. */
  public static final Sheet EMPTY =
      new Sheet("Result", "", "", List.of(), 0, 0, _ -> List.of(), new OfNode());

  static Sheet of(String title, Result result) {
    return whole(title, result.fields(), result.rowCount(), result::row, new OfResult(result));
  }

  /** May be slow: a clustered table is put in order when it is first read. */
  static Sheet of(Table table) {
    return of(table, new OfTable(table));
  }

  static Sheet of(ViewRows view) {
    return of(view.table(), new OfView(view));
  }

  private static Sheet of(Table table, Origin origin) {
    table.rows(0, Math.min(1, table.rowCount()));
    return whole(
        table.name(), table.fields(), table.rowCount(), row -> table.rows(row, 1).row(0), origin);
  }

  static Sheet of(Outline node, NodeRows produced) {
    Result rows = produced.rows();
    String failure = produced.error().map(error -> "It fails: " + error.getMessage()).orElse("");
    return new Sheet(
        node.title(),
        (produced.more() ? "first " : "") + Words.count(rows.rowCount(), "row"),
        (produced.note() + " " + failure).strip(),
        rows.fields(),
        produced.outerColumns(),
        rows.rowCount(),
        rows::row,
        new OfNode());
  }

  private static Sheet whole(
      String title,
      List<Field> fields,
      int rowCount,
      IntFunction<List<@Nullable Object>> rows,
      Origin origin) {
    return new Sheet(title, Words.count(rowCount, "row"), "", fields, 0, rowCount, rows, origin);
  }
}
