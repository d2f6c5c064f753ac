package planwalk.executor.operator;

import java.util.Arrays;
import planwalk.executor.function.CheckedCounts;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;

/** {@code generate_series}. A NULL bound gives no rows. */
public record SeriesOperator(PhysicalPlan.Series node, Execution execution) implements Operator {
  @Override
  public void run(Sink sink) {
    if (execution.valueOf(node.start()) instanceof Long start
        && execution.valueOf(node.stop()) instanceof Long stop
        && execution.valueOf(node.step()) instanceof Long step) {
      PageSource.push(
          execution,
          length(start, stop, CheckedCounts.step(step, node.header().span())),
          (from, count) -> page(start + from * step, step, count),
          sink);
    }
  }

  private long length(long start, long stop, long step) {

    if (step > 0 ? start > stop : start < stop) {
      return 0;
    }
    // The distance between two longs needs all 64 bits, so it is taken as unsigned.
    long steps = Long.divideUnsigned(step > 0 ? stop - start : start - stop, Math.abs(step));
    return steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1;
  }

  private Page page(long first, long step, int count) {
    long[] values = new long[count];
    Arrays.setAll(values, i -> first + i * step);
    return Page.of(new LongVector(node.types().getFirst(), values, null));
  }
}
