package planwalk.executor.aggregate;

import java.util.List;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.type.Type;

/** The running state of one aggregate, in arrays with an entry for each group. */
public interface Accumulator {
  /** Makes room for this many groups. */
  void resize(int capacity);

  /** Adds each row to its group. No row's first argument is NULL. */
  void add(int[] groups, Page arguments);

  /** The state of each of the first {@code count} groups, as columns. */
  Page states(int count);

  /** Adds each row of another accumulator's {@link #states} to its group here. */
  void merge(int[] groups, Page states);

  /** The result for each of the first {@code count} groups. */
  Vector finish(int count);

  static Accumulator of(AggregateCall call) {
    List<Scalar> arguments = call.arguments();
    Type input = arguments.isEmpty() ? Type.UNKNOWN : arguments.getFirst().type();
    return switch (call.function()) {
      case COUNT -> new Count();
      case SUM, AVG -> input.isFloat() ? new FloatSum(call) : new ExactSum(call, input);
      case MIN, BOOL_AND -> new Extreme(input, -1);
      case MAX, BOOL_OR -> new Extreme(input, 1);
      case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP ->
          new BoxedAccumulator<>(call.type(), new Variance(call));
      case STRING_AGG -> new BoxedAccumulator<>(call.type(), new StringAgg());
    };
  }
}
