package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Ordered;
import planwalk.planner.outline.ExprText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Limit(n, Sort(keys, r)))} becomes {@code Filter(row_number <= n,
 * Window(row_number by D in the order of keys, DependentJoin(D, r)))}.
 *
 * <p>One limit over all rows would count the rows of every value together. Numbering them within
 * each value gives each its own count. Not where the limit may be all that ends its input.
 */
public final class PastLimit implements Rule {
  private static final Rewrite.Title TITLE = DomainJoin.past("limit");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.Limit limit)) {
      return Optional.empty();
    }
    Optional<Long> count = Exprs.naturalNumber(limit.count());
    if (Effects.hasFixedBounds(limit)
        && (join.columns().isEmpty() || count.equals(Optional.of(0L)))) {
      return join.pushed(
          Plans.withInput(limit, join.over(limit.input())),
          TITLE,
          limit.span(),
          () -> "A limit of 0 leaves **no row** for any value.");
    }
    if (mayBeEndless(limit.input())) {
      return Optional.empty();
    }
    Ordered rows =
        limit.input() instanceof Plan.Sort sort
            ? new Ordered(sort.input(), sort.keys())
            : Ordered.of(limit.input());
    Ids ids = context.ids();
    Column number = ids.column(ids.freshName("row_number"), "", Type.BIGINT);
    // The window takes over from the sort, and the filter from the limit.
    Plan numbered =
        new Plan.Window(
            limit.input() instanceof Plan.Sort sort ? sort.id() : ids.node(),
            limit.input() instanceof Plan.Sort sort ? sort.span() : limit.span(),
            join.over(rows.plan()),
            Expr.of(join.columns()),
            rows.keys(),
            List.of(WindowItem.rowNumber(number, limit.span())));
    Expr kept = within(limit, new Expr.ColumnRef(number, limit.span()));
    return join.pushed(
        new Plan.Filter(limit.id(), limit.span(), numbered, kept),
        TITLE,
        limit.span(),
        () ->
            "Each %s needs its own limit, so its rows are **numbered** from 1, and %s keeps the right ones."
                .formatted(join.values(), ExprText.of(kept)));
  }

  /** Whether the rows stream from something that only the limit may bring to an end. */
  private static boolean mayBeEndless(Plan plan) {
    return switch (plan) {
      case Plan.Recursive _ -> true;
      case Plan.Sort _, Plan.Aggregate _, Plan.Window _ -> false;
      default -> plan.inputs().stream().anyMatch(PastLimit::mayBeEndless);
    };
  }

  /** A bound that is NULL is no bound. The offset is subtracted, since adding it could overflow. */
  private static Expr within(Plan.Limit limit, Expr number) {
    Expr count = limit.count();
    Expr offset = limit.offset();
    List<Expr> tests = new ArrayList<>();
    Expr place = number;
    if (offset != null) {
      Expr skipped =
          Exprs.naturalNumber(offset).isPresent()
              ? offset
              : Exprs.bigint(
                  Function.COALESCE, Exprs.bigint(Function.OFFSET, offset), Exprs.bigint(0));
      tests.add(Exprs.test(Function.GREATER, number, skipped));
      place = Exprs.bigint(Function.SUBTRACT, number, skipped);
    }
    if (count == null) {
      return Exprs.and(tests);
    }
    Optional<Long> fixed = Exprs.naturalNumber(count);
    if (fixed.isEmpty()) {
      Expr most = Exprs.bigint(Function.LIMIT, count);
      tests.add(Exprs.test(Function.IS_NOT_FALSE, Exprs.test(Function.LESS_OR_EQUAL, place, most)));
    } else if (Effects.hasFixedBounds(limit)) {
      long first = Exprs.naturalNumber(offset).orElse(0L);
      Expr last = Exprs.bigint(first + Math.min(fixed.get(), Long.MAX_VALUE - first));
      if (fixed.get() == 1) {
        return Exprs.test(Function.EQUAL, number, last); // which proves that D is a key
      }
      tests.add(Exprs.test(Function.LESS_OR_EQUAL, number, last));
    } else {
      tests.add(Exprs.test(Function.LESS_OR_EQUAL, place, count));
    }
    return Exprs.and(tests);
  }
}
