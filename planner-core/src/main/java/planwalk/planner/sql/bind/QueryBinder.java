package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWith;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.SetOperator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.bind.Relation.Output;
import planwalk.planner.sql.typing.InsertTarget;
import planwalk.planner.sql.typing.Typing;

/** Binds the forms of a query: WITH, set operations, VALUES, and by delegation SELECT. */
final class QueryBinder {
  private final Context context;

  /** Set while the query is the definition of a WITH item, which a UNION may make recursive. */
  private final @Nullable Recursion recursion;

  QueryBinder(Context context, @Nullable Recursion recursion) {
    this.context = context;
    this.recursion = recursion;
  }

  static boolean isQuery(SqlNode node) {
    return node.isA(SqlKind.QUERY);
  }

  Relation bind(SqlNode node, Scope outer) {
    return bind(node, outer, Tail.NONE);
  }

  private Relation bind(SqlNode node, Scope outer, Tail tail) {
    return switch (node) {
      case SqlSelect select ->
          context.hints.inSelect(
              context.parsed.hints(select),
              () -> new SelectBinder(context, select, outer).bind(tail),
              Relation::plan);
      case SqlWith with ->
          CommonTable.bindClause(with, context, outer, scope -> bind(with.body, scope, tail));
      case SqlOrderBy ordered ->
          ordered(bind(ordered.query, outer, Tail.of(ordered, context.parsed)), outer, tail);
      case SqlCall call when call.getOperator() instanceof SqlSetOperator operator ->
          ordered(setOperation(call, operator, outer), outer, tail.onlyByOutputs());
      case SqlCall call when call.getKind() == SqlKind.VALUES ->
          ordered(values(call, unified(cells(call, outer))), outer, tail);
      default -> throw context.parsed.syntaxErrorAt(node);
    };
  }

  /** In INSERT ... VALUES each cell is converted by itself, and no common type is needed. */
  Relation bindRowsFor(InsertTarget target, SqlNode node) {
    Span span = context.span(node);
    if (node.getKind() == SqlKind.VALUES) {
      List<List<Expr>> rows = cells((SqlCall) node, Scope.EMPTY);
      return values((SqlCall) node, rows.stream().map(row -> target.assign(row, span)).toList());
    }
    Relation source = bind(node, Scope.EMPTY);
    List<Expr> values = source.outputs().stream().map(Output::value).toList();
    return source.convertedTo(target.assign(values, span), context.ids);
  }

  private Relation ordered(Relation input, Scope outer, Tail tail) {
    if (recursion != null && recursion.isRead() && !tail.isEmpty()) {
      throw SqlException.unsupported("ORDER BY, LIMIT or OFFSET in a recursive query")
          .at(input.plan().span());
    }
    return SelectList.sortAndLimit(input, tail, context, outer);
  }

  private Relation setOperation(SqlCall call, SqlSetOperator operator, Scope outer) {
    String name = call.getKind().name();
    Span span = context.parsed.span(call.operand(0), call.operand(1));
    Relation left = context.query(call.operand(0), outer);
    if (recursion != null && call.getKind() == SqlKind.UNION) {
      recursion.offerSeed(left);
    }
    Relation right = context.query(call.operand(1), outer);
    if (left.width() != right.width()) {
      String message = "each " + name + " query must have the same number of columns";
      throw new SqlException(SqlState.SYNTAX_ERROR, message)
          .withHint("The left has " + left.width() + " and the right has " + right.width() + ".")
          .at(context.span(call.operand(1)));
    }
    if (recursion != null && recursion.isRead()) {
      return recursion.union(left, right, operator.isAll(), span);
    }
    List<Expr> leftValues = new ArrayList<>();
    List<Expr> rightValues = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < left.width(); i++) {
      Output first = left.outputs().get(i);
      List<Expr> pair = Typing.unify(name, List.of(first.value(), right.outputs().get(i).value()));
      leftValues.add(pair.getFirst());
      rightValues.add(pair.getLast());
      columns.add(context.ids.column(first.name(), "", pair.getFirst().type()));
    }
    left = left.convertedTo(leftValues, context.ids);
    right = right.convertedTo(rightValues, context.ids);
    return Relation.of(
        new Plan.SetOperation(
            context.ids.node(),
            span,
            SetOperator.valueOf(name),
            operator.isAll(),
            left.plan(),
            right.plan(),
            columns,
            left.columns(),
            right.columns()));
  }

  private List<List<Expr>> cells(SqlCall values, Scope outer) {
    ExpressionBinder cells = new ExpressionBinder(context, outer.inner(Namespace.EMPTY, "VALUES"));
    List<List<Expr>> rows = new ArrayList<>();
    for (SqlNode row : values.getOperandList()) {
      rows.add(cells.bindAll(((SqlCall) row).getOperandList()));
      if (rows.getLast().size() != rows.getFirst().size()) {
        throw new SqlException(SqlState.SYNTAX_ERROR, "VALUES lists must all be the same length")
            .at(context.span(row));
      }
    }
    Limits.COLUMNS.check(rows.getFirst().size(), context.span(values.operand(0)));
    return rows;
  }

  private static List<List<Expr>> unified(List<List<Expr>> rows) {
    return transposed(transposed(rows).stream().map(each -> Typing.unify("VALUES", each)).toList());
  }

  private static List<List<Expr>> transposed(List<List<Expr>> grid) {
    List<List<Expr>> turned = new ArrayList<>();
    for (int i = 0; i < grid.getFirst().size(); i++) {
      int index = i;
      turned.add(grid.stream().map(line -> line.get(index)).toList());
    }
    return turned;
  }

  private Relation values(SqlCall call, List<List<Expr>> rows) {
    List<Column> columns = new ArrayList<>();
    for (Expr cell : rows.getFirst()) {
      columns.add(context.ids.column("column" + (columns.size() + 1), "", cell.type()));
    }
    return Relation.of(new Plan.Values(context.ids.node(), context.span(call), columns, rows));
  }
}
