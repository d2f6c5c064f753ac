package planwalk.executor.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.WindowFunction.Builtin;

/** Finds the sorts of which only the first rows are read, be it in all or of each partition. */
public final class FirstRows {
  /** With more rows than these, keeping track of the best costs as much as sorting them all. */
  private static final int MOST_IN_ALL = 1 << 16;

  private static final int MOST_OF_A_PARTITION = 128;

  private FirstRows() {}

  /** How many rows a LIMIT wants of the sort below it, or a filter on a rank of the window. */
  public static Optional<Integer> wantedBy(PhysicalPlan node) {
    return switch (node) {
      case PhysicalPlan.Limit limit -> ofSort(limit);
      case PhysicalPlan.Filter filter -> ofWindow(filter.predicate(), filter.input());
      default -> Optional.empty();
    };
  }

  private static Optional<Integer> ofSort(PhysicalPlan.Limit limit) {
    PhysicalPlan input = limit.input();
    while (input instanceof PhysicalPlan.Project project) {
      input = project.input();
    }
    long skipped = limit.offset() == null ? 0 : constant(limit.offset());
    long count = constant(limit.count());
    return input instanceof PhysicalPlan.Sort sort
            && !sort.keys().isEmpty()
            && skipped >= 0
            && count > 0
        ? within(MOST_IN_ALL, skipped + count)
        : Optional.empty();
  }

  private static Optional<Integer> ofWindow(Scalar condition, PhysicalPlan input) {
    if (!(condition instanceof Scalar.Call call)) {
      return Optional.empty();
    }
    List<Scalar> operands = call.arguments();
    if (call.function() == Function.AND) {
      return operands.stream()
          .flatMap(operand -> ofWindow(operand, input).stream())
          .min(Integer::compare);
    }
    return switch (call.function()) {
      case EQUAL, LESS_OR_EQUAL, LESS, GREATER_OR_EQUAL, GREATER ->
          ofBound(operands.getFirst(), call.function(), operands.getLast(), input)
              .or(
                  () ->
                      ofBound(
                          operands.getLast(),
                          call.function().flipped(),
                          operands.getFirst(),
                          input));
      default -> Optional.empty();
    };
  }

  private static Optional<Integer> ofBound(
      Scalar value, Function comparison, Scalar bound, PhysicalPlan input) {
    if (!(value instanceof Scalar.Input column)
        || !(comparison.isLess() || comparison == Function.EQUAL)) {
      return Optional.empty();
    }
    if (input instanceof PhysicalPlan.Project project) {
      return ofBound(project.expressions().get(column.index()), comparison, bound, project.input());
    }
    if (!(input instanceof PhysicalPlan.Window window) || !countsRowsBefore(window, column)) {
      return Optional.empty();
    }
    long rows = constant(bound) - (comparison == Function.LESS ? 1 : 0);
    return within(window.partition().isEmpty() ? MOST_IN_ALL : MOST_OF_A_PARTITION, rows);
  }

  /** Whether a column grows with the rows before it, and no call looks at the rows after. */
  private static boolean countsRowsBefore(PhysicalPlan.Window window, Scalar.Input column) {
    int call = column.index() - window.input().fields().size();
    List<WindowFunction> functions = window.calls().stream().map(WindowCall::function).toList();
    return call >= 0
        && !window.order().isEmpty()
        && functions.get(call) != Builtin.DENSE_RANK
        && Set.of(Builtin.ROW_NUMBER, Builtin.RANK, Builtin.DENSE_RANK).containsAll(functions);
  }

  private static Optional<Integer> within(int most, long rows) {
    return rows > 0 && rows <= most ? Optional.of((int) rows) : Optional.empty();
  }

  /** The value of an integer constant, or else -1. */
  private static long constant(@Nullable Scalar scalar) {
    return scalar instanceof Scalar.Constant it && it.value() instanceof Long value ? value : -1;
  }
}
