package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/** A dependent join of a domain with a subquery: the thing that the "past" rules push down. */
record DomainJoin(int id, Span span, Plan.Domain domain, Plan right) {
  static Optional<DomainJoin> of(Plan node) {
    return node instanceof Plan.DependentJoin join
            && join.left() instanceof Plan.Domain domain
            && join.match().equals(Match.CROSS)
            && Exprs.isTrue(join.guard())
        ? Optional.of(new DomainJoin(join.id(), join.span(), domain, join.right()))
        : Optional.empty();
  }

  static Rewrite.Title past(String operator) {
    return new Rewrite.Title(
        "Push the dependent join past the " + operator, "Past the " + operator);
  }

  /** The step that moves this join down. A domain without columns has one reason for every move. */
  Optional<Rewrite> pushed(Plan result, Rewrite.Title title, Span passed, Supplier<String> why) {
    return Rewrite.of(
        result,
        title,
        passed,
        columns().isEmpty()
            ? () ->
                "This domain only says **whether any row asks**. It moves down until it is below whatever can fail."
            : why);
  }

  /** Columns for a new domain, qualified d, d2, d3 and so on. */
  static List<Column> newColumns(List<Column> sources, Ids ids) {
    String qualifier = sources.isEmpty() ? "" : ids.freshName("d");
    boolean namesClash = sources.stream().map(Column::name).distinct().count() < sources.size();
    List<Column> columns = new ArrayList<>();
    for (Column source : sources) {
      String name = namesClash ? source.label().replace('.', '_') : source.name();
      columns.add(ids.column(name, qualifier, source.type()));
    }
    return columns;
  }

  List<Column> columns() {
    return domain.columns();
  }

  /** What follows "each" in a sentence about the domain's rows, in the outer query's names. */
  String values() {
    String names = PlanText.list(domain.sources());
    return columns().size() == 1 ? names : "combination of " + names;
  }

  /** Whether a part of the subquery must be computed only for the domain's values. */
  boolean isNeededBy(Plan part) {
    return isReadBy(part) || Effects.canFail(part);
  }

  /** Whether a part of the subquery may give other rows for each value. */
  boolean isReadBy(Plan part) {
    return Plans.reads(part, columns()) || (!columns().isEmpty() && Effects.isVolatile(part));
  }

  /** This join, moved down to just above a part of the subquery. */
  Plan over(Plan part) {
    return new Plan.DependentJoin(id, span, domain, part, Match.CROSS, Expr.TRUE);
  }

  /** A second join with a second copy of the domain, over a part that now reads that copy. */
  DomainJoin copyFor(Plan part, Context context) {
    List<Column> columns = newColumns(domain.sources(), context.ids());
    Plan.Domain copy =
        new Plan.Domain(
            context.ids().node(), span, domain.owner(), columns, domain.sources(), domain.guard());
    Plan reading = Renames.in(part, Renames.pair(columns(), columns));
    return new DomainJoin(context.ids().node(), span, copy, reading);
  }

  Plan plan() {
    return over(right);
  }
}
