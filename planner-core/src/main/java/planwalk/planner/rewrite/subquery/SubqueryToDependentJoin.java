package planwalk.planner.rewrite.subquery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.Subquery;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Node(… subquery …, input)} becomes {@code Node(… column …, DependentJoin(input,
 * subquery))}.
 *
 * <p>A dependent join runs its right side for each left row, which is what a subquery means. A
 * scalar subquery makes a single join, and EXISTS, IN and ANY make a mark join. In a filter, the
 * conjuncts that could spare a row from the subquery go below the join.
 *
 * <p>Under Spark's semantics, EXISTS and IN make an existence join, whose mark is never NULL.
 */
public final class SubqueryToDependentJoin implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Turn the subquery into a dependent join", "Subquery to dependent join");

  private final boolean sparkSemantics;

  public SubqueryToDependentJoin(boolean sparkSemantics) {
    this.sparkSemantics = sparkSemantics;
  }

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (node instanceof Plan.Filter filter && Exprs.hasSubquery(filter.predicate())) {
      return inFilter(filter, context);
    }
    return node instanceof Plan.Unary unary
        ? GuardedSubquery.firstIn(unary).flatMap(found -> join(unary, found, context))
        : Optional.empty();
  }

  private Optional<Rewrite> inFilter(Plan.Filter filter, Context context) {
    List<Expr> below = new ArrayList<>();
    List<Expr> above = new ArrayList<>();
    for (Expr conjunct : Exprs.conjuncts(filter.predicate())) {
      boolean goesBelow =
          !Exprs.hasSubquery(conjunct) && (above.isEmpty() || Effects.isSafe(conjunct));
      (goesBelow ? below : above).add(conjunct);
    }
    Plan input = context.filter(filter.input(), below);
    Plan.Filter split = new Plan.Filter(filter.id(), filter.span(), input, Exprs.and(above));
    return GuardedSubquery.firstIn(above.getFirst()).flatMap(found -> join(split, found, context));
  }

  private Optional<Rewrite> join(Plan.Unary node, GuardedSubquery found, Context context) {
    Subquery subquery = found.subquery();
    Match match = matchFor(found, context.ids());
    Column answer = subquery instanceof Expr.ScalarSubquery it ? it.column() : match.markColumn();
    Plan right = essentials(subquery.plan(), subquery instanceof Expr.Exists);
    Plan.DependentJoin join =
        new Plan.DependentJoin(
            context.ids().node(), subquery.span(), node.input(), right, match, found.guard());
    Expr column = new Expr.ColumnRef(answer, subquery.span());
    Plan reading =
        Plans.mapExpressions(
            Plans.withInput(node, join),
            expr ->
                Exprs.contains(expr, subquery::equals)
                    ? Exprs.transform(expr, part -> part.equals(subquery) ? column : part)
                    : expr);
    return Rewrite.of(reading, TITLE, subquery.span(), () -> why(subquery, join));
  }

  private Match matchFor(GuardedSubquery found, Ids ids) {
    if (found.subquery() instanceof Expr.ScalarSubquery) {
      return Match.of(JoinKind.SINGLE, Expr.TRUE);
    }
    Column mark = ids.column(ids.freshName("mark"), "", Type.BOOLEAN);
    if (!(found.subquery() instanceof Expr.Any any)) {
      return new Match(sparkSemantics ? JoinKind.EXISTENCE : JoinKind.MARK, Expr.TRUE, mark, null);
    }
    return sparkSemantics && any.isIn()
        ? new Match(
            JoinKind.EXISTENCE, found.negated() ? orUnknown(any.test()) : any.test(), mark, null)
        : new Match(JoinKind.MARK, Expr.TRUE, mark, any.test());
  }

  /** For Spark's NOT IN, a comparison that a NULL leaves open counts as a match. */
  private static Expr orUnknown(Expr test) {
    return Exprs.and(
        Exprs.conjuncts(test).stream()
            .map(equality -> Exprs.or(List.of(equality, Exprs.test(Function.IS_NULL, equality))))
            .toList());
  }

  /** Drops the top nodes that cannot change the answer. EXISTS does not even read its columns. */
  private static Plan essentials(Plan plan, boolean onlyExistence) {
    boolean needless =
        switch (plan) {
          case Plan.Sort _ -> true;
          case Plan.Project it ->
              onlyExistence || it.items().stream().allMatch(Item::passesThrough);
          case Plan.Aggregate it -> onlyExistence && !it.keys().isEmpty();
          case Plan.Limit it ->
              onlyExistence
                  && it.offset() == null
                  && Exprs.naturalNumber(it.count()).orElse(0L) > 0;
          default -> false;
        };
    return needless ? essentials(plan.inputs().getFirst(), onlyExistence) : plan;
  }

  private static String why(Subquery subquery, Plan.DependentJoin join) {
    String rows =
        "each row of "
            + PlanText.name(join.left())
            + (Exprs.isTrue(join.guard()) ? "" : " where " + ExprText.of(join.guard()));
    if (join.kind() == JoinKind.EXISTENCE) {
      return "An **existence join** runs the subquery for %s and adds a mark that is never NULL: TRUE if it finds a row%s, and otherwise FALSE."
          .formatted(
              rows,
              Exprs.isTrue(join.condition()) ? "" : " where " + ExprText.of(join.condition()));
    }
    return switch (subquery) {
      case Expr.ScalarSubquery it ->
          "A **single join** runs the subquery for %s and adds its %s: NULL for no row, and an error for two."
              .formatted(rows, it.column().label());
      case Expr.Exists _ ->
          "A **mark join** runs the subquery for %s and adds a mark: TRUE if it finds a row, FALSE if not."
              .formatted(rows);
      case Expr.Any it ->
          "A **mark join** runs the subquery for %s and adds a mark: TRUE if %s for some row, NULL if a NULL leaves that open, and otherwise FALSE."
              .formatted(rows, ExprText.of(it.test()));
    };
  }
}
