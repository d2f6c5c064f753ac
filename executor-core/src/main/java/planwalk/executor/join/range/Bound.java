package planwalk.executor.join.range;

import java.util.List;
import java.util.Optional;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.type.Type;

/**
 * An inequality between a join's sides that every match must pass. Each expression reads its own
 * side's columns from position 0.
 *
 * @param heldIsLess whether the held value must be the smaller
 */
record Bound(Scalar held, Scalar streamed, boolean heldIsLess) {
  /** The bounds among the conjuncts of the join's residual. */
  static List<Bound> of(PhysicalPlan.Join join, Side held) {
    int leftWidth = join.input(Side.LEFT).types().size();
    return JoinSpec.conjuncts(join.spec().residual())
        .flatMap(it -> of(it, held, leftWidth).stream())
        .toList();
  }

  private static Optional<Bound> of(Scalar conjunct, Side held, int leftWidth) {
    if (!(conjunct instanceof Scalar.Call call && call.function().isInequality())) {
      return Optional.empty();
    }
    Function operator = call.function();
    for (int place = 0; place < 2; place++) {
      Scalar ofHeld = call.arguments().get(place);
      Scalar ofStreamed = call.arguments().get(1 - place);
      if (readsOnly(ofHeld, held, leftWidth)
          && readsOnly(ofStreamed, held.other(), leftWidth)
          && areStoredAlike(ofHeld.type(), ofStreamed.type())) {
        return Optional.of(
            new Bound(
                fromOwnStart(ofHeld, leftWidth),
                fromOwnStart(ofStreamed, leftWidth),
                operator.isLess() == (place == 0)));
      }
    }
    return Optional.empty();
  }

  private static boolean areStoredAlike(Type a, Type b) {
    return a.storage() == b.storage() && a.scale() == b.scale();
  }

  private static boolean readsOnly(Scalar scalar, Side side, int leftWidth) {
    return switch (scalar) {
      case Scalar.Input input -> (input.index() < leftWidth) == (side == Side.LEFT);
      case Scalar.Constant _, Scalar.Parameter _ -> true;
      case Scalar.Call call ->
          !call.function().isVolatile()
              && call.arguments().stream().allMatch(it -> readsOnly(it, side, leftWidth));
    };
  }

  private static Scalar fromOwnStart(Scalar scalar, int leftWidth) {
    return switch (scalar) {
      case Scalar.Input(int index, Type type) ->
          index < leftWidth ? scalar : new Scalar.Input(index - leftWidth, type);
      case Scalar.Constant _, Scalar.Parameter _ -> scalar;
      case Scalar.Call call ->
          new Scalar.Call(
              call.function(),
              call.arguments().stream().map(it -> fromOwnStart(it, leftWidth)).toList(),
              call.type(),
              call.span());
    };
  }
}
