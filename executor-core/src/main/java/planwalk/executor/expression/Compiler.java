package planwalk.executor.expression;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Scalar.Call;
import planwalk.executor.expression.Scalar.Constant;
import planwalk.executor.expression.Scalar.Input;
import planwalk.executor.expression.Scalar.Parameter;
import planwalk.executor.expression.kernel.Kernel;
import planwalk.executor.expression.kernel.Kernels;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signature;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.type.Type;

/** Turns a tree of scalars into a tree of evaluators, working out at once whatever it can. */
final class Compiler {
  private final Bindings bindings;

  Compiler(Bindings bindings) {
    this.bindings = bindings;
  }

  Evaluator compile(Scalar scalar) {
    return switch (scalar) {
      case Input(int index, _) -> page -> page.column(index);
      case Constant(var value, Type type) -> new Uniform.Fixed(Vector.constant(type, value, 1));
      case Parameter(int slot, Type type) ->
          new Uniform.Deferred(_ -> Vector.constant(type, bindings.get(slot), 1));
      case Call call -> compileCall(call.function().isComparison() ? unboxed(call) : call);
    };
  }

  private Evaluator compileCall(Call call) {
    Dice dice = bindings.dice();
    if (call.function() == Function.RANDOM && dice != null) {
      return page -> dice.roll(page.size());
    }
    List<Evaluator> operands = new ArrayList<>();
    for (Scalar argument : call.arguments()) {
      operands.add(compile(argument));
    }
    Evaluator evaluator =
        switch (call.function()) {
          case AND -> Conjuncts.of(call, operands);
          case OR -> new Connective.Or(operands);
          case CASE -> new Branches.Case(call.type(), operands);
          case COALESCE -> new Branches.Coalesce(call.type(), operands);
          case IN -> inList(call, operands);
          default -> new KernelCall(kernel(call), operands, call.span());
        };
    if (call.function().isVolatile() || !operands.stream().allMatch(Uniform.class::isInstance)) {
      if (call.function().isComparison()) {
        evaluator = RoughComparison.recognize(call, operands, evaluator);
        evaluator = ColumnRange.recognize(call, operands.getLast(), evaluator);
      }
      return call.type().equals(Type.BOOLEAN) ? TextTest.recognize(call, evaluator) : evaluator;
    }
    Uniform deferred = new Uniform.Deferred(evaluator);
    return operands.stream().allMatch(Uniform.Fixed.class::isInstance) ? fold(deferred) : deferred;
  }

  private static Uniform fold(Uniform constant) {
    try {
      return new Uniform.Fixed(constant.value());
    } catch (SqlException _) {
      return constant;
    }
  }

  private static Kernel kernel(Call call) {
    List<Type> types = call.arguments().stream().map(Scalar::type).toList();
    return Kernels.of(new Signature(call.function(), types, call.type()));
  }

  /** The list's constants go into a set, and only its other items remain operands. */
  private static Evaluator inList(Call call, List<Evaluator> operands) {
    List<Vector> constants = new ArrayList<>();
    List<Evaluator> varying = new ArrayList<>(List.of(operands.getFirst()));
    for (Evaluator item : operands.subList(1, operands.size())) {
      if (item instanceof Uniform.Fixed(Vector value)) {
        constants.add(value);
      } else {
        varying.add(item);
      }
    }
    Type type = call.arguments().getFirst().type();
    Vector members = Vectors.concat(type, constants);
    Evaluator list = new KernelCall(Kernels.inList(members), varying, call.span());
    return varying.size() > 1
        ? list
        : ColumnSet.recognize(call.arguments().getFirst(), members, list);
  }

  /**
   * Comparing a column with an average casts it to NUMERIC, which would box each value. Decimals of
   * any scale can be compared, so a cast that leaves them in longs does as well.
   */
  private static Call unboxed(Call comparison) {
    List<Scalar> arguments = new ArrayList<>(comparison.arguments());
    arguments.replaceAll(
        argument ->
            argument instanceof Call(var function, var inner, var type, var span)
                    && function == Function.CAST
                    && type.equals(Type.NUMERIC)
                ? new Call(function, inner, Coercions.asDecimal(inner.getFirst().type()), span)
                : argument);
    return new Call(comparison.function(), arguments, comparison.type(), comparison.span());
  }
}
