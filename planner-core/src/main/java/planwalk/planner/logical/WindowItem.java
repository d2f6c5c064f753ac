package planwalk.planner.logical;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.plan.WindowFunction.Builtin;

/** A call with OVER and the column that it gives. Only an aggregate has a filter. */
public record WindowItem(
    Column column,
    WindowFunction function,
    List<Expr> arguments,
    @Nullable Expr filter,
    Frame frame,
    Span span) {
  /** Numbers each partition's rows from 1, in a BIGINT column. */
  public static WindowItem rowNumber(Column column, Span span) {
    return new WindowItem(column, Builtin.ROW_NUMBER, List.of(), null, Frame.DEFAULT, span);
  }
}
