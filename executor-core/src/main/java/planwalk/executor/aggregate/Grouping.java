package planwalk.executor.aggregate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;
import planwalk.executor.type.Type;

/** What to group by and what to compute: the part of an aggregation that all its tables share. */
final class Grouping {
  /** A call, ready to run. A distinct one is given its rows only once the repeats are gone. */
  record Call(AggregateCall call, @Nullable Evaluator filter, Projection arguments) {}

  final List<Type> keyTypes;
  final Projection keys;
  final List<Call> calls;

  /** Whether working out a row's keys a second time gives the same. */
  final boolean keysRepeat;

  Grouping(List<Scalar> keys, List<AggregateCall> calls, Execution execution) {
    this.keyTypes = keys.stream().map(Scalar::type).toList();
    this.keysRepeat = keys.stream().noneMatch(Scalar::hasVolatileCall);
    this.keys = new Projection(keys, execution);
    this.calls = calls.stream().map(call -> prepare(call, execution)).toList();
  }

  private static Call prepare(AggregateCall call, Execution execution) {
    Scalar filter = call.filter();
    return new Call(
        call,
        filter == null ? null : execution.evaluator(filter),
        new Projection(call.arguments(), execution));
  }

  /** The key columns of a page that starts with them. */
  Page keysOf(Page keysAndMore) {
    return keysAndMore.project(Positions.range(0, keyTypes.size()));
  }
}
