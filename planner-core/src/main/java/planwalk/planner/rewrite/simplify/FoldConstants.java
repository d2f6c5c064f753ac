package planwalk.planner.rewrite.simplify;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.Call;
import planwalk.planner.logical.Expr.Literal;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Scalars;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.CleanUp;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/**
 * {@code x < 2 * 5} becomes {@code x < 10}, and {@code TRUE AND p} becomes {@code p}.
 *
 * <p>What is the same for every row need be computed only once. A constant that fails, such as
 * {@code 1 / 0}, is left alone: it is an error only if some row reaches it.
 */
public final class FoldConstants implements CleanUp {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Work out the constants", "Fold constants");

  private record Fold(Expr before, Expr after) {}

  @Override
  public Optional<Rewrite> cleanUp(Plan root, Context context) {
    List<Fold> folds = new ArrayList<>();
    Plan folded = fold(root, folds);
    if (folds.isEmpty()) {
      return Optional.empty();
    }
    return Rewrite.of(folded, TITLE, folds.getLast().before.span(), () -> why(folds));
  }

  private static Plan fold(Plan plan, List<Fold> folds) {
    return Plans.transformWithSubqueries(
        plan,
        node -> {
          Plan folded =
              Plans.mapExpressions(node, expr -> Exprs.transform(expr, part -> fold(part, folds)));
          return folded instanceof Plan.Filter it && Exprs.isTrue(it.predicate())
              ? it.input()
              : folded;
        });
  }

  private static Expr fold(Expr expr, List<Fold> folds) {
    Optional<Expr> simpler =
        expr instanceof Call call ? evaluate(call).or(() -> simplify(call)) : Optional.empty();
    simpler.ifPresent(after -> folds.add(new Fold(expr, after)));
    return simpler.orElse(expr);
  }

  private static Optional<Expr> evaluate(Call call) {
    if (call.function().isVolatile()
        || !call.arguments().stream().allMatch(Literal.class::isInstance)) {
      return Optional.empty();
    }
    try {
      Object value = Evaluator.valueOf(Scalars.of(call, List.of()));
      return Optional.of(new Literal(value, call.type(), call.span()));
    } catch (SqlException _) {
      return Optional.empty();
    }
  }

  private static Optional<Expr> simplify(Call call) {
    return switch (call.function()) {
      case AND -> connective(call, false);
      case OR -> connective(call, true);
      case NOT ->
          call.argument(0) instanceof Call inner && inner.function() == Function.NOT
              ? Optional.of(inner.argument(0))
              : Optional.empty();
      default -> call.function().isComparison() ? compareAsDates(call) : Optional.empty();
    };
  }

  /** A date plus an interval is a timestamp. At midnight, a date column need not become one too. */
  private static Optional<Expr> compareAsDates(Call comparison) {
    if (comparison.argument(0) instanceof Call cast
        && cast.function() == Function.CAST
        && cast.argument(0).type().equals(Type.DATE)
        && comparison.argument(1) instanceof Literal(LocalDateTime time, Type _, Span span)
        && time.toLocalTime().equals(LocalTime.MIDNIGHT)) {
      Expr day = new Literal(time.toLocalDate(), Type.DATE, span);
      return Optional.of(comparison.withArguments(List.of(cast.argument(0), day)));
    }
    return Optional.empty();
  }

  /** One value decides an AND or an OR by itself, and the other adds nothing. */
  private static Optional<Expr> connective(Call call, boolean decisive) {
    if (call.arguments().stream().anyMatch(operand -> is(operand, decisive))) {
      return Optional.of(new Literal(decisive, Type.BOOLEAN, call.span()));
    }
    List<Expr> rest = call.arguments().stream().filter(operand -> !is(operand, !decisive)).toList();
    if (rest.size() == call.arguments().size()) {
      return Optional.empty();
    }
    return Optional.of(rest.size() == 1 ? rest.getFirst() : call.withArguments(rest));
  }

  private static boolean is(Expr expr, boolean truth) {
    return expr instanceof Literal literal && literal.value() instanceof Boolean it && it == truth;
  }

  private static String why(List<Fold> folds) {
    Comparator<Fold> valuesLast = Comparator.comparing(fold -> fold.after instanceof Literal);
    for (Fold fold : folds.stream().sorted(valuesLast).toList().reversed()) {
      String before = ExprText.of(fold.before);
      String after = ExprText.of(fold.after);
      if (!before.equals(after)) {
        return "%s is always **%s**, so it is worked out once and not for each row."
            .formatted(before, after);
      }
    }
    return "Constants are converted to the type that they meet **once**, and not for each row.";
  }
}
