package planwalk.executor.aggregate;

import java.util.List;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.type.Type;

/** The running state of one aggregate, in arrays with an entry for each group. */
public interface Accumulator {
  /** Makes room for this many groups. */
  void resize(int capacity);

  /** Adds each row to its group. No row's first argument is NULL. */
  void add(int[] groups, Page arguments);

  /** The same, for a page whose rows have been listed by group. */
  default void add(Clusters clusters, Page arguments) {
    add(clusters.groupOfRow(), arguments);
  }

  /** Adds the rows whose first argument is not NULL. */
  default void addKnown(int[] groups, Page arguments) {
    boolean[] nulls = arguments.width() == 0 ? null : arguments.column(0).nulls();
    if (nulls == null) {
      add(groups, arguments);
    } else {
      int[] known = Positions.where(nulls, false);
      add(Positions.gather(groups, known), arguments.select(known));
    }
  }

  /** The state of each of {@code count} groups, as columns. Several threads may ask at once. */
  Page states(int from, int count);

  /** Adds each row of another accumulator's {@link #states} to its group here. */
  void merge(int[] groups, Page states);

  /** The result for each of {@code count} groups. Several threads may ask at once. */
  Vector finish(int from, int count);

  static Accumulator of(AggregateCall call) {
    List<Scalar> arguments = call.arguments();
    Type input = arguments.isEmpty() ? Type.UNKNOWN : arguments.getFirst().type();
    return switch (call.function()) {
      case COUNT -> new Count();
      case SUM, AVG -> input.isFloat() ? new FloatSum(call) : new ExactSum(call, input);
      case MIN, BOOL_AND -> extreme(input, -1);
      case MAX, BOOL_OR -> extreme(input, 1);
      case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP ->
          new Moments(call, Math.max(0, input.scale()));
      case STRING_AGG -> new BoxedAccumulator<>(call.type(), new StringAgg());
    };
  }

  private static Accumulator extreme(Type type, int direction) {
    return type.alwaysFitsLong() ? new LongExtreme(type, direction) : new Extreme(type, direction);
  }
}
