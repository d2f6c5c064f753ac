package planwalk.executor.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;
import planwalk.executor.type.Type;

/** One aggregate call in one group table. It picks the rows that count, and accumulates them. */
final class RunningCall {
  /** Rows, and the group of each. */
  private record Grouped(Page rows, int[] groups) {
    Grouped keep(int[] positions) {
      return new Grouped(rows.select(positions), Positions.gather(groups, positions));
    }
  }

  private final @Nullable Evaluator filter;
  private final Projection arguments;
  private final Accumulator accumulator;

  /** For DISTINCT, the pairs of a group and a value that have been seen. */
  private final @Nullable GroupNumbering seen;

  RunningCall(AggregateCall call, Execution execution) {
    this.filter = call.filter() == null ? null : execution.evaluator(call.filter());
    this.arguments = new Projection(call.arguments(), execution);
    this.accumulator = Accumulator.of(call);
    this.seen = call.distinct() ? new GroupNumbering(1 + call.arguments().size()) : null;
  }

  Accumulator accumulator() {
    return accumulator;
  }

  long distinctBytes() {
    return seen == null ? 0 : seen.bytes();
  }

  void add(Page page, int[] groups) {
    Grouped input = new Grouped(page, groups);
    if (filter != null) {
      input = input.keep(filter.select(page));
    }
    input = new Grouped(arguments.apply(input.rows), input.groups);
    boolean[] nulls = input.rows.width() == 0 ? null : input.rows.column(0).nulls();
    if (nulls != null) {
      input = input.keep(Positions.where(nulls, false));
    }
    if (seen != null) {
      long[] numbers = Arrays.stream(input.groups).asLongStream().toArray();
      Page pairs = Page.of(new LongVector(Type.BIGINT, numbers, null)).beside(input.rows);
      input = input.keep(seen.assign(pairs).firstRows());
    }
    accumulator.add(input.groups, input.rows);
  }
}
