package planwalk.planner.sql.bind;

import java.time.LocalDateTime;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.View;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.clause.Spans;
import planwalk.planner.sql.hint.HintBinder;
import planwalk.planner.sql.parse.ParsedQuery;

/** What every part of the binder shares while it binds one statement. */
final class Context {
  final ParsedQuery parsed;
  final Catalog catalog;
  final LocalDateTime now;
  final Ids ids;
  final HintBinder hints = new HintBinder();

  /** The heading of each scalar subquery's one column, which a select list takes over. */
  final IdentityHashMap<SqlNode, String> subqueryHeadings = new IdentityHashMap<>();

  private final Cancellation cancellation;
  private final Counts counts;

  /** How much has been bound, in the statement and in the views that it reads. */
  private static final class Counts {
    int depth;
    int expressions;
    int parts;
  }

  Context(ParsedQuery parsed, Catalog catalog, LocalDateTime now, Cancellation cancellation) {
    this(parsed, catalog, now, cancellation, new Ids(), new Counts());
  }

  private Context(
      ParsedQuery parsed,
      Catalog catalog,
      LocalDateTime now,
      Cancellation cancellation,
      Ids ids,
      Counts counts) {
    this.cancellation = cancellation;
    this.ids = ids;
    this.counts = counts;
    this.parsed = parsed;
    this.catalog = catalog;
    this.now = now;
  }

  Relation query(SqlNode node, Scope outer) {
    return new QueryBinder(this, null).bind(node, outer);
  }

  /** Binds a view's query, as if all of it had been written at this place. */
  Relation view(View view, Span place) {
    try {
      ParsedQuery text = new ParsedQuery(new TokenCursor(view.sql(), 0), cancellation);
      Context inside = new Context(text, catalog, now, cancellation, ids, counts);
      Relation query = inside.query(text.root(), Scope.EMPTY);
      hints.noteView(inside.hints, query.plan(), place);
      return query.over(Spans.allAt(place, query.plan()));
    } catch (SqlException error) {
      throw new SqlException(error.state(), error.getMessage()).at(place);
    }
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
    cancellation.check();
    Limits.EXPRESSIONS.check(++counts.expressions, place);
    Limits.DEPTH.check(++counts.depth, place);
    Expr bound = binding.get();
    counts.depth--;
    return bound;
  }

  void countPart(Span place) {
    Limits.QUERY_PARTS.check(++counts.parts, place);
  }
}
