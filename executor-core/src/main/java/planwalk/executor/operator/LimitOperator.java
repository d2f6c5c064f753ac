package planwalk.executor.operator;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.CheckedCounts;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.EarlyStop;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/** Passes on one stretch of its input. With shortcuts on, it stops the input at the end of it. */
public record LimitOperator(PhysicalPlan.Limit node, Operator input, Execution execution)
    implements Operator {
  @Override
  public void run(Sink sink) {
    Span place = node.header().span();
    long first = valueOf(node.offset()) instanceof Long it ? CheckedCounts.offset(it, place) : 0;
    long count =
        valueOf(node.count()) instanceof Long it ? CheckedCounts.limit(it, place) : Long.MAX_VALUE;
    if (count == 0) {
      return;
    }
    long end = first + Math.min(count, Long.MAX_VALUE - first);
    AtomicLong seen = new AtomicLong();
    Lane out = sink.open();
    EarlyStop.readWhile(
        input,
        page -> {
          long start = seen.getAndAdd(page.size());
          int from = Math.clamp(first - start, 0, page.size());
          int to = Math.clamp(end - start, 0, page.size());
          out.accept(page.slice(from, to - from));
          return seen.get() < end || !execution.options().shortcuts();
        });
    out.close();
  }

  private @Nullable Object valueOf(@Nullable Scalar bound) {
    return bound == null ? null : execution.valueOf(bound);
  }
}
