package planwalk.executor.expression.kernel;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.kernel.Kernel.FastPath;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signature;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Storage;

/** Chooses the kernel for a call. */
public final class Kernels {
  private Kernels() {}

  public static Kernel of(Signature signature) {
    Function function = signature.function();
    return switch (function) {
      case NOT -> new Not();
      case IS_NULL,
          IS_NOT_NULL,
          IS_TRUE,
          IS_NOT_TRUE,
          IS_FALSE,
          IS_NOT_FALSE,
          IS_DISTINCT_FROM,
          IS_NOT_DISTINCT_FROM ->
          new IsTest(function);
      case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
          new PerEntry(new Comparison(function));
      case LIKE, ILIKE ->
          new PerEntry(new Like(function == Function.ILIKE, new RowByRow(signature)));
      default -> new PerEntry(computation(signature));
    };
  }

  private record Not() implements Kernel {
    @Override
    public Vector apply(Operands operands) {
      return Booleans.not(operands.get(0));
    }

    @Override
    public int[] select(Operands operands) {
      return Booleans.where(operands.get(0), false);
    }
  }

  /** IN, whose operands are the value sought and any items besides these constants. */
  public static Kernel inList(Vector constants) {
    return new PerEntry(new InList(constants));
  }

  private static Kernel computation(Signature signature) {
    // Padding and repeating could make far more text of a value in the range than of any row's.
    boolean grows =
        Set.of(Function.REPEAT, Function.LPAD, Function.RPAD).contains(signature.function());
    Kernel general = grows ? new RowByRow(signature) : new PerValue(new RowByRow(signature));
    FastPath fastPath = fastPath(signature);
    if (fastPath == null) {
      return general;
    }
    return operands -> {
      Vector result = operands.hasNullConstant() ? null : fastPath.tryApply(operands);
      return result != null ? result : general.apply(operands);
    };
  }

  private static @Nullable FastPath fastPath(Signature signature) {
    Type result = signature.result();
    return switch (signature.function()) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO, NEGATE, ABS -> arithmetic(signature);
      case CAST, ASSIGN -> CastKernels.of(signature.parameters().getFirst(), result);
      case EXTRACT ->
          result.isFixedDecimal() ? operands -> DateKernels.extract(operands, result) : null;
      case NULLIF -> new NullIf();
      case LEAST, GREATEST -> new Extremes(signature.function() == Function.LEAST, result);
      case ROUND, TRUNC, FLOOR, CEIL -> CastKernels.toWhole(signature);
      case UPPER -> operands -> TextKernels.changeCase(operands.text(0), true);
      case LOWER -> operands -> TextKernels.changeCase(operands.text(0), false);
      case LEFT -> operands -> TextKernels.end(operands, true);
      case RIGHT -> operands -> TextKernels.end(operands, false);
      case STRPOS -> TextKernels::position;
      case LENGTH -> TextKernels::length;
      case SUBSTRING -> TextKernels::substring;
      case CONCATENATE -> TextKernels::concatenate;
      default -> null;
    };
  }

  private static @Nullable FastPath arithmetic(Signature signature) {
    Function function = signature.function();
    Type result = signature.result();
    if (result.kind() == Type.Kind.TIMESTAMP) {
      return operands -> DateKernels.shift(operands, function == Function.ADD ? 1 : -1);
    }
    if (result.storage() == Storage.LONG) {
      return new LongArithmetic(function, result);
    }
    boolean binary = signature.parameters().size() == 2;
    return result.isFloat() && binary ? new DoubleArithmetic(function, result) : null;
  }
}
