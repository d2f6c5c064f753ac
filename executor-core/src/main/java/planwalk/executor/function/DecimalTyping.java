package planwalk.executor.function;

import static planwalk.executor.function.Coercions.decimal;
import static planwalk.executor.function.Coercions.wholeDigits;

import java.util.List;
import planwalk.executor.type.Type;

/** Works out a decimal result's scale from its operands', so that it can stay in a long. */
final class DecimalTyping {
  private DecimalTyping() {}

  /** The same signature, with a fixed-scale result where the function and its operands allow. */
  static Signature refine(Signature signature) {
    List<Type> operands = signature.parameters();
    if (operands.isEmpty() || !operands.stream().allMatch(Type::isFixedDecimal)) {
      return signature;
    }
    Function function = signature.function();
    Type left = operands.getFirst();
    Type right = operands.getLast();
    return switch (function) {
      case ADD, SUBTRACT, MODULO -> aligned(signature, left, right);
      case MULTIPLY ->
          new Signature(
              function,
              operands,
              decimal(wholeDigits(left) + wholeDigits(right), left.scale() + right.scale()));
      case NEGATE, ABS -> new Signature(function, operands, left);
      case SIGN, ROUND, TRUNC, FLOOR, CEIL ->
          new Signature(function, operands, decimal(wholeDigits(left) + 1, 0));
      default -> signature;
    };
  }

  /** Brings both operands to one scale, after which their longs add as they are. */
  private static Signature aligned(Signature signature, Type left, Type right) {
    int scale = Math.max(left.scale(), right.scale());
    Type result = decimal(Math.max(wholeDigits(left), wholeDigits(right)) + 1, scale);
    if (!result.isFixedDecimal()) {
      return signature;
    }
    List<Type> operands =
        List.of(decimal(wholeDigits(left), scale), decimal(wholeDigits(right), scale));
    return new Signature(signature.function(), operands, result);
  }
}
