package planwalk.executor.expression;

import java.math.BigDecimal;
import java.util.List;
import planwalk.executor.expression.Scalar.Call;
import planwalk.executor.expression.Scalar.Constant;
import planwalk.executor.function.Coercions;
import planwalk.executor.type.Type;

/** Tells the expressions that may be spared a row without anyone noticing. */
public final class Hazards {
  private Hazards() {}

  /** Whether it draws no random number and, overflow aside, raises no error that a row decides. */
  public static boolean isSafe(Scalar scalar) {
    return !(scalar instanceof Call call)
        || (isSafeItself(call) && call.arguments().stream().allMatch(Hazards::isSafe));
  }

  private static boolean isSafeItself(Call call) {
    List<Scalar> arguments = call.arguments();
    return switch (call.function()) {
      case DIVIDE, MODULO -> sign(arguments.get(1)) != 0;
      case CAST -> widens(arguments.getFirst().type(), call.type());
      case SUBSTRING -> arguments.size() < 3 || sign(arguments.get(2)) > 0;
      case SPLIT_PART -> sign(arguments.get(2)) != 0;
      case LIKE, ILIKE ->
          arguments.size() == 2
              && arguments.get(1) instanceof Constant(String pattern, _)
              && !pattern.endsWith("\\");
      case EXTRACT -> arguments.getFirst() instanceof Constant;
      case DATE_PART, DATE_TRUNC, REGEXP_LIKE, REGEXP_REPLACE, TO_CHAR -> false;
      default -> !call.function().canFail() && !call.function().isVolatile();
    };
  }

  private static boolean widens(Type from, Type to) {
    return Coercions.isImplicit(from, to) || to.kind() == Type.Kind.TEXT;
  }

  /** Of a constant number, and otherwise 0. */
  private static int sign(Scalar scalar) {
    return switch (scalar) {
      case Constant(BigDecimal decimal, _) -> decimal.signum();
      case Constant(Number number, _) -> (int) Math.signum(number.doubleValue());
      default -> 0;
    };
  }
}
