package planwalk.planner.sql.bind;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.bind.PredicateBinder.Row;

/** Binds the subqueries whose values are used, and checks their width. */
final class SubqueryBinder {
  private final Context context;
  private final Scope scope;

  SubqueryBinder(ExpressionBinder expressions) {
    this.context = expressions.context;
    this.scope = expressions.scope;
  }

  Expr scalar(SqlNode node) {
    Relation query = context.query(node, scope);
    Span span = context.parsed.subquerySpan(node);
    if (query.width() != 1) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "subquery must return only one column")
          .at(span);
    }
    context.subqueryHeadings.put(node, query.names().getFirst());
    return new Expr.ScalarSubquery(query.plan(), query.columns().getFirst(), span);
  }

  /** Whether the test holds for some row of the subquery. */
  Expr any(SqlNode node, int width, Function<Row, Expr> test, Span span) {
    Relation query = bind(node, width);
    return new Expr.Any(query.plan(), test.apply(rowOf(query)), span);
  }

  /** The test of the subquery's only row, as in {@code (a, b) = (SELECT x, y ...)}. */
  Expr onlyRow(SqlNode node, int width, Function<Row, Expr> test, Span span) {
    Relation query = bind(node, width);
    Column result = context.ids.column(context.parsed.excerpt(span), "", Type.BOOLEAN);
    List<Item> items = List.of(new Item(result, test.apply(rowOf(query))));
    return new Expr.ScalarSubquery(
        new Plan.Project(context.ids.node(), span, query.plan(), items), result, span);
  }

  private Relation bind(SqlNode node, int width) {
    Relation query = context.query(node, scope);
    if (query.width() != width) {
      String message = "subquery has too " + (query.width() > width ? "many" : "few") + " columns";
      throw new SqlException(SqlState.SYNTAX_ERROR, message).at(context.parsed.subquerySpan(node));
    }
    return query;
  }

  private static Row rowOf(Relation query) {
    return new Row(
        query.outputs().stream()
            .<Supplier<Expr>>map(
                output -> () -> new Expr.ColumnRef(output.column(), output.value().span()))
            .toList());
  }
}
