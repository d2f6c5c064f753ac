package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.Optional;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(l, r)} becomes {@code Join(l ≡ D, l, DependentJoin(D, r))}, where the domain
 * D is the distinct values of l that r reads.
 *
 * <p>Rows of l with the same values get the same answer. D has no duplicates, which is what lets
 * the other rules push it down through r. The join back matches NULL with NULL, since a NULL outer
 * value has an answer too. This is the method of Neumann and Kemper, <i>Unnesting Arbitrary
 * Queries</i>. Where equal values may not get the same answer, D holds the rows' numbers too.
 */
public final class ComputeDomain implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Compute the domain of the subquery", "Compute the domain");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.DependentJoin join) || DomainJoin.of(node).isPresent()) {
      return Optional.empty();
    }
    List<Column> read = Plans.correlation(join.left(), join.right());
    boolean isVolatile = Effects.isVolatile(join.right());
    boolean perRow = !read.isEmpty() && (isVolatile || seesSpelling(join.right(), read));
    Plan left = perRow ? numbered(join.left(), context.ids()) : join.left();
    List<Column> sources = perRow ? PerValue.concat(read, List.of(left.columns().getLast())) : read;
    int owner = context.ids().node();
    List<Column> columns = DomainJoin.newColumns(sources, context.ids());
    Plan.Domain domain =
        new Plan.Domain(context.ids().node(), join.span(), owner, columns, sources, join.guard());
    Plan right = Renames.in(join.right(), Renames.pair(sources, columns));
    Plan answers =
        new Plan.DependentJoin(join.id(), join.span(), domain, right, Match.CROSS, Expr.TRUE);
    Expr joinBack = Exprs.and(Exprs.notDistinct(sources, columns), join.guard(), join.condition());
    return Rewrite.of(
        new Plan.Join(owner, join.span(), left, answers, join.match().withCondition(joinBack)),
        TITLE,
        join.span(),
        () -> perRow ? whyNumbered(isVolatile) : why(sources));
  }

  /** Whether a plan may tell equal values apart, as 1.0 from 1.00, or 1 day from 24 hours. */
  private static boolean seesSpelling(Plan plan, List<Column> outer) {
    List<Column> spelt =
        outer.stream()
            .filter(
                it ->
                    it.type().isFloat()
                        || it.type().equals(Type.NUMERIC)
                        || it.type().equals(Type.INTERVAL))
            .toList();
    return !spelt.isEmpty()
        && Plans.nodes(plan)
            .flatMap(node -> Plans.expressions(node).stream())
            .anyMatch(expr -> seesSpelling(expr, spelt));
  }

  private static boolean seesSpelling(Expr expr, List<Column> spelt) {
    if (!(expr instanceof Expr.Call call)) {
      return Exprs.reads(expr, spelt);
    }
    boolean compares = call.function().isComparison() || call.function().isNeverNull();
    return call.arguments().stream()
        .anyMatch(it -> !(compares && it instanceof Expr.ColumnRef) && seesSpelling(it, spelt));
  }

  private static String whyNumbered(boolean isVolatile) {
    return (isVolatile
            ? "The subquery calls random()"
            : "The subquery may tell equal values apart, such as 1.0 and 1.00")
        + ", so each outer row needs its own answer. The rows are **numbered**, and the domain holds that number too.";
  }

  private static Plan numbered(Plan rows, Ids ids) {
    Column number = ids.column(ids.freshName("row_number"), "", Type.BIGINT);
    List<WindowItem> items = List.of(WindowItem.rowNumber(number, rows.span()));
    return new Plan.Window(ids.node(), rows.span(), rows, List.of(), List.of(), items);
  }

  private static String why(List<Column> sources) {
    return sources.isEmpty()
        ? "This subquery can fail, so it must run only if some row asks for it. Its **domain** has one row if so, and none if not."
        : "The answer depends only on %s, so the subquery runs once for each **distinct** value: its **domain**. Joining back with ≡ gives a NULL its answer too."
            .formatted(PlanText.list(sources));
  }
}
