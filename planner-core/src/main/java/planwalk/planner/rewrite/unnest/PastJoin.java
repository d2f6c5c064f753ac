package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Join(l, r))} becomes {@code Join(DependentJoin(D, l), r)}.
 *
 * <p>D goes to each side that reads it, and to each side whose rows are kept without a match. If
 * both get a copy, the join matches the copies, so rows computed for different values never meet.
 * An inner dependent join needs no copy: its right side can read D from its left.
 */
public final class PastJoin implements Rule {
  private static final Rewrite.Title TITLE = DomainJoin.past("join");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(domain -> push(domain, context));
  }

  private static Optional<Rewrite> push(DomainJoin domain, Context context) {
    if (domain.right() instanceof Plan.DependentJoin inner) {
      return toOneSide(domain, inner, true);
    }
    if (!(domain.right() instanceof Plan.Join join) || Plans.ownsDomain(join)) {
      return Optional.empty();
    }
    JoinKind kind = join.kind();
    boolean right =
        kind == JoinKind.RIGHT || kind == JoinKind.FULL || domain.isNeededBy(join.right());
    boolean leftIsOptional = kind == JoinKind.INNER || kind == JoinKind.RIGHT;
    boolean left = !right || !leftIsOptional || domain.isNeededBy(join.left());
    if (left != right) {
      return toOneSide(domain, join, left);
    }
    return domain.pushed(
        kind == JoinKind.FULL
            ? fullJoin(domain, join, context)
            : toBothSides(domain, join, context),
        TITLE,
        join.span(),
        () ->
            "**Both sides** get the domain, and the join pairs only rows that were computed for the same %s."
                .formatted(domain.values()));
  }

  private static Optional<Rewrite> toOneSide(DomainJoin domain, Plan.AnyJoin join, boolean left) {
    List<Plan> inputs =
        left
            ? List.of(domain.over(join.left()), join.right())
            : List.of(join.left(), domain.over(join.right()));
    return domain.pushed(
        Plans.withInputs(join, inputs),
        TITLE,
        join.span(),
        () ->
            "Only **%s** needs the domain. Its rows carry each %s into the join."
                .formatted(PlanText.name(left ? join.left() : join.right()), domain.values()));
  }

  /** The side that is never padded gets the original, whose columns are the ones read above. */
  private static Plan toBothSides(DomainJoin domain, Plan.Join join, Context context) {
    boolean copyLeft = join.kind() == JoinKind.RIGHT;
    DomainJoin copy = domain.copyFor(copyLeft ? join.left() : join.right(), context);
    Plan left = copyLeft ? copy.plan() : domain.over(join.left());
    Plan right = copyLeft ? domain.over(join.right()) : copy.plan();
    Expr sameValue = Exprs.notDistinct(domain.columns(), copy.columns());
    Match match = join.match().withCondition(Exprs.and(sameValue, join.condition()));
    return new Plan.Join(join.id(), join.span(), left, right, match);
  }

  /** Either side may be padded, so D's columns come from whichever copy is there. */
  private static Plan fullJoin(DomainJoin domain, Plan.Join join, Context context) {
    DomainJoin first = domain.copyFor(join, context);
    Plan.Join both = (Plan.Join) toBothSides(first, (Plan.Join) first.right(), context);
    List<Column> second = both.right().inputs().getFirst().columns();
    List<Item> values = new ArrayList<>();
    for (int i = 0; i < second.size(); i++) {
      Column column = domain.columns().get(i);
      List<Expr> copies = List.of(Expr.of(first.columns().get(i)), Expr.of(second.get(i)));
      values.add(
          new Item(column, new Expr.Call(Function.COALESCE, copies, column.type(), Span.NONE)));
    }
    return new Plan.Project(
        context.ids().node(), join.span(), both, Item.andPassing(values, join.columns()));
  }
}
