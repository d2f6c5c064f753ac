package planwalk.executor.operator;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Scalar;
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
    long first =
        bound(node.offset(), 0, "OFFSET", SqlState.INVALID_ROW_COUNT_IN_RESULT_OFFSET_CLAUSE);
    long count =
        bound(node.count(), Long.MAX_VALUE, "LIMIT", SqlState.INVALID_ROW_COUNT_IN_LIMIT_CLAUSE);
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

  private long bound(@Nullable Scalar scalar, long ifAbsent, String clause, SqlState ifNegative) {
    if (scalar == null || !(execution.valueOf(scalar) instanceof Long value)) {
      return ifAbsent;
    }
    if (value < 0) {
      throw new SqlException(ifNegative, clause + " must not be negative").at(node.header().span());
    }
    return value;
  }
}
