package planwalk.executor.joinfilter;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Hazards;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.plan.WindowFunction.Builtin;

/**
 * Finds the scans that can drop the rows with unwanted values of a column. A filter passes a node
 * only if that takes away just the node's rows with those values, and hides no error.
 */
final class Routes {
  /**
   * A column of a scan.
   *
   * @param sparesWork whether the rows would be joined, grouped or sorted on their way up
   */
  record Target(PhysicalPlan.Scan scan, int column, boolean sparesWork) {}

  private final List<Target> targets = new ArrayList<>();

  private Routes() {}

  /** The scans whose rows decide this value of a node's rows. */
  static List<Target> of(PhysicalPlan plan, Scalar value) {
    Routes routes = new Routes();
    routes.follow(plan, value, false);
    return routes.targets;
  }

  private void follow(PhysicalPlan plan, Scalar value, boolean sparesWork) {
    if (value instanceof Scalar.Input input) {
      follow(plan, input.index(), sparesWork);
    }
  }

  private void follow(PhysicalPlan plan, int column, boolean sparesWork) {
    switch (plan) {
      case PhysicalPlan.Scan scan -> targets.add(new Target(scan, column, sparesWork));
      case PhysicalPlan.Filter it when Hazards.isSafe(it.predicate()) ->
          follow(it.input(), it.outputs().get(column), sparesWork);
      case PhysicalPlan.Project it when areSafe(it.expressions().stream()) ->
          follow(it.input(), it.expressions().get(column), sparesWork);
      case PhysicalPlan.Sort it when areSafe(it.keys().stream().map(SortKey::value)) ->
          follow(it.input(), column, true);
      case PhysicalPlan.Aggregate it when column < it.keys().size() && isSafe(it) ->
          follow(it.input(), it.keys().get(column), true);
      case PhysicalPlan.Window it when isPartitionedBy(it, column) && isSafe(it) ->
          follow(it.input(), column, true);
      case PhysicalPlan.Join it when isSafe(it) -> throughJoin(it, it.outputs().get(column));
      case PhysicalPlan.Share it -> follow(it.body(), column, sparesWork);
      // A limit would take other rows, shared rows have other readers, and an exchange's senders
      // serve other workers too.
      default -> {}
    }
  }

  private void throughJoin(PhysicalPlan.Join join, int given) {
    JoinKind kind = join.spec().kind();
    int leftWidth = join.left().fields().size();
    Side side = given < leftWidth ? Side.LEFT : Side.RIGHT;
    // Rows of the other side would lose their match, and come out padded.
    if (kind.keepsUnmatched(side.other())) {
      return;
    }
    int column = side == Side.LEFT ? given : given - leftWidth;
    if (isRun(join, side)) {
      follow(join.input(side), column, true);
    }
    if (!kind.keepsUnmatched(side) && isRun(join, side.other())) {
      for (JoinSpec.Key key : join.spec().keys()) {
        if (key.of(side) instanceof Scalar.Input input && input.index() == column) {
          follow(join.input(side.other()), key.of(side.other()), true);
        }
      }
    }
  }

  /** An index join looks its inner rows up, and never scans them. */
  private static boolean isRun(PhysicalPlan.Join join, Side side) {
    return side == join.held() || !(join.method() instanceof JoinMethod.IndexNestedLoop);
  }

  private static boolean isPartitionedBy(PhysicalPlan.Window window, int column) {
    return window.partition().stream()
        .anyMatch(key -> key instanceof Scalar.Input input && input.index() == column);
  }

  private static boolean isSafe(PhysicalPlan.Join join) {
    JoinSpec spec = join.spec();
    return spec.kind() != JoinKind.SINGLE
        && areSafe(spec.keys().stream().flatMap(key -> Stream.of(key.left(), key.right())))
        && isSafe(spec.residual())
        && isSafe(spec.test());
  }

  private static boolean isSafe(PhysicalPlan.Aggregate aggregate) {
    return areSafe(aggregate.keys().stream())
        && aggregate.calls().stream()
            .allMatch(call -> areSafe(call.arguments().stream()) && isSafe(call.filter()));
  }

  private static boolean isSafe(PhysicalPlan.Window window) {
    return areSafe(window.partition().stream())
        && areSafe(window.order().stream().map(SortKey::value))
        && window.calls().stream().allMatch(Routes::isSafe);
  }

  private static boolean isSafe(WindowCall call) {
    boolean takesCount = call.function() == Builtin.NTILE || call.function() == Builtin.NTH_VALUE;
    return !takesCount && areSafe(call.arguments().stream()) && isSafe(call.filter());
  }

  private static boolean isSafe(@Nullable Scalar scalar) {
    return scalar == null || Hazards.isSafe(scalar);
  }

  static boolean areSafe(Stream<Scalar> scalars) {
    return scalars.allMatch(Hazards::isSafe);
  }
}
