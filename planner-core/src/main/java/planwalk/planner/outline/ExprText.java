package planwalk.planner.outline;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.executor.function.Function;
import planwalk.executor.plan.Frame;
import planwalk.executor.type.Values;
import planwalk.planner.logical.Binding;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.Call;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Equality;

/**
 * Expressions as a reader wants them: in the user's names, with few brackets, with ≡ for IS NOT
 * DISTINCT FROM, and without the casts that only widen a number.
 */
public final class ExprText {
  /** These give their argument or fail. */
  private static final Set<Function> CHECKS =
      Set.of(Function.LIMIT, Function.OFFSET, Function.STEP);

  /** A decimal keeps its zeros up to this place, so that a price still reads as one. */
  private static final int PLAIN_PLACES = 2;

  private ExprText() {}

  public static String of(Expr expr) {
    return switch (shown(expr)) {
      case Expr.ColumnRef ref -> ref.column().label();
      case Expr.Literal literal -> literal(literal);
      case Call call -> call(call);
      case Expr.ScalarSubquery _ -> "(subquery)";
      case Expr.Exists _ -> "EXISTS (subquery)";
      case Expr.Any any ->
          Equality.of(any.test())
              .map(equality -> of(equality.left()) + " IN (subquery)")
              .orElseGet(() -> "ANY (subquery: " + of(any.test()) + ")");
    };
  }

  public static String of(List<Expr> exprs) {
    return exprs.stream().map(ExprText::of).collect(Collectors.joining(", "));
  }

  public static String of(Measure measure) {
    String arguments = measure.arguments().isEmpty() ? "*" : of(measure.arguments());
    Expr filter = measure.filter();
    return measure.function().sqlName()
        + (measure.distinct() ? "(DISTINCT " : "(")
        + arguments
        + (filter == null ? ")" : ") FILTER (" + of(filter) + ")");
  }

  public static String of(WindowItem item) {
    boolean star = item.arguments().isEmpty() && item.function().readsFrame();
    Expr filter = item.filter();
    return item.function().sqlName()
        + (star ? "(*)" : "(" + of(item.arguments()) + ")")
        + (filter == null ? "" : " FILTER (" + of(filter) + ")")
        + (item.frame().equals(Frame.DEFAULT) ? "" : " " + item.frame().sql());
  }

  private static Expr shown(Expr expr) {
    return expr instanceof Call call && (Exprs.isWidening(call) || CHECKS.contains(call.function()))
        ? shown(call.argument(0))
        : expr;
  }

  private static String literal(Expr.Literal literal) {
    String text = Values.format(literal.value(), literal.type());
    return switch (literal.value()) {
      case null -> text;
      case BigDecimal decimal when decimal.scale() > PLAIN_PLACES -> unpadded(decimal);
      case Number _ -> text;
      case Boolean truth -> truth ? "TRUE" : "FALSE";
      default -> "'" + text.replace("'", "''") + "'";
    };
  }

  /** A constant gets the scale of the column that it meets, which may add a dozen zeros. */
  private static String unpadded(BigDecimal decimal) {
    int places = Math.max(PLAIN_PLACES, decimal.stripTrailingZeros().scale());
    return decimal.setScale(places, RoundingMode.UNNECESSARY).toPlainString();
  }

  private static String call(Call call) {
    Function function = call.function();
    return switch (function.notation()) {
      case CALL -> function.spelling() + "(" + of(call.arguments()) + ")";
      case PREFIX -> function.spelling() + (function == Function.NOT ? " " : "") + operand(call, 0);
      case POSTFIX -> operand(call, 0) + " " + function.spelling();
      case INFIX -> {
        List<String> operands = new ArrayList<>();
        for (int i = 0; i < call.arguments().size(); i++) {
          operands.add(operand(call, i));
        }
        String sign = function == Function.IS_NOT_DISTINCT_FROM ? "≡" : function.spelling();
        yield String.join(" " + sign + " ", operands);
      }
      case SPECIAL -> special(call);
    };
  }

  private static String special(Call call) {
    List<Expr> rest = call.arguments().subList(1, call.arguments().size());
    return switch (call.function()) {
      case CASE -> {
        StringBuilder text = new StringBuilder("CASE");
        for (int i = 0; i < rest.size(); i += 2) {
          text.append(" WHEN ").append(of(call.argument(i)));
          text.append(" THEN ").append(of(call.argument(i + 1)));
        }
        yield text + " ELSE " + of(call.arguments().getLast()) + " END";
      }
      case CAST, ASSIGN -> "CAST(" + of(call.argument(0)) + " AS " + call.type() + ")";
      case IN -> operand(call, 0) + " IN (" + of(rest) + ")";
      case EXTRACT ->
          "EXTRACT(" + of(call.argument(0)).replace("'", "") + " FROM " + of(rest) + ")";
      case LIKE, ILIKE ->
          String.join(" ", operand(call, 0), call.function().spelling(), operand(call, 1))
              + (rest.size() > 1 ? " ESCAPE " + of(rest.getLast()) : "");
      default -> call.function().spelling() + "(" + of(call.arguments()) + ")";
    };
  }

  private static String operand(Call call, int index) {
    Expr operand = call.argument(index);
    Binding outer = binding(call);
    int order = binding(operand).compareTo(outer);
    boolean chains =
        switch (outer) {
          case OR, AND, NOT, CONCATENATION -> true;
          case SUM, PRODUCT -> index == 0;
          case COMPARISON, SIGN, ATOM -> false;
        };
    // Few readers are sure of these two without brackets.
    boolean unclear =
        (outer == Binding.OR && binding(operand) == Binding.AND)
            || (outer == Binding.NOT && binding(operand) == Binding.COMPARISON);
    return (order > 0 && !unclear) || (order == 0 && chains)
        ? of(operand)
        : "(" + of(operand) + ")";
  }

  private static Binding binding(Expr expr) {
    if (!(shown(expr) instanceof Call call)) {
      return expr instanceof Expr.Any ? Binding.COMPARISON : Binding.ATOM;
    }
    Function function = call.function();
    return switch (function) {
      case OR -> Binding.OR;
      case AND -> Binding.AND;
      case NOT -> Binding.NOT;
      case IN, LIKE, ILIKE -> Binding.COMPARISON;
      case CONCATENATE -> Binding.CONCATENATION;
      case ADD, SUBTRACT -> Binding.SUM;
      case MULTIPLY, DIVIDE, MODULO -> Binding.PRODUCT;
      case NEGATE -> Binding.SIGN;
      default ->
          function.isComparison() || function.isNeverNull() ? Binding.COMPARISON : Binding.ATOM;
    };
  }
}
