package planwalk.planner.sql.bind;

import java.time.LocalDateTime;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import planwalk.executor.error.Span;
import planwalk.executor.table.Catalog;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.parse.ParsedQuery;

/** What every part of the binder shares while it binds one statement. */
final class Context {
  final ParsedQuery parsed;
  final Catalog catalog;
  final LocalDateTime now;
  final Ids ids = new Ids();

  /** The heading of each scalar subquery's one column, which a select list takes over. */
  final IdentityHashMap<SqlNode, String> subqueryHeadings = new IdentityHashMap<>();

  private int depth;
  private int expressions;
  private int parts;

  Context(ParsedQuery parsed, Catalog catalog, LocalDateTime now) {
    this.parsed = parsed;
    this.catalog = catalog;
    this.now = now;
  }

  Relation query(SqlNode node, Scope outer) {
    return new QueryBinder(this).bind(node, outer);
  }

  Span span(SqlNode node) {
    return parsed.span(node);
  }

  /** A column for a value that has no name, shown as the text that computes it. */
  Column columnFor(Expr value) {
    String name =
        value instanceof Expr.ColumnRef ref ? ref.column().name() : parsed.excerpt(value.span());
    return ids.column(name, "", value.type());
  }

  /**
   * Binds one expression within the limits. BETWEEN and its like bind an operand more than once, so
   * the text's length does not bound the count.
   */
  Expr counted(Span place, Supplier<Expr> binding) {
    Limits.EXPRESSIONS.check(++expressions, place);
    Limits.DEPTH.check(++depth, place);
    Expr bound = binding.get();
    depth--;
    return bound;
  }

  void countPart(Span place) {
    Limits.QUERY_PARTS.check(++parts, place);
  }
}
