package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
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

  QueryBinder(Context context) {
    this.context = context;
  }

  static boolean isQuery(SqlNode node) {
    return node.isA(SqlKind.QUERY);
  }

  Relation bind(SqlNode node, Scope outer) {
    return bind(node, outer, Tail.NONE);
  }

  private Relation bind(SqlNode node, Scope outer, Tail tail) {
    return switch (node) {
      case SqlSelect select -> new SelectBinder(context, select, outer).bind(tail);
      case SqlWith with -> with(with, outer, tail);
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
    return SelectList.sortAndLimit(input, tail, context, outer);
  }

  private Relation with(SqlWith with, Scope outer, Tail tail) {
    List<SqlWithItem> items = with.withList.stream().map(SqlWithItem.class::cast).toList();
    Scope scope = outer;
    Set<String> names = new HashSet<>();
    for (SqlWithItem item : items) {
      String name = context.parsed.name(item.name);
      if (!names.add(name)) {
        String message = "WITH query name \"" + name + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_ALIAS, message).at(context.span(item.name));
      }
      if (item.recursive.booleanValue()) {
        scope = scope.with(name, new CommonTable.Pending());
      }
    }
    List<UnaryOperator<Plan>> definitions = new ArrayList<>();
    for (SqlWithItem item : items) {
      String name = context.parsed.name(item.name);
      Relation definition = bind(item.query, scope);
      int id = context.ids.node();
      Span span = context.parsed.span(item.name, item.query);
      List<SqlNode> aliases = item.columnList == null ? List.of() : item.columnList;
      List<String> columnNames = Aliases.rename(context, name, definition.names(), aliases);
      scope = scope.with(name, new CommonTable.Defined(id, columnNames, definition.columns()));
      definitions.add(body -> new Plan.With(id, span, name, definition.plan(), body));
    }
    Relation body = bind(with.body, scope, tail);
    for (UnaryOperator<Plan> definition : definitions.reversed()) {
      body = body.over(definition.apply(body.plan()));
    }
    return body;
  }

  private Relation setOperation(SqlCall call, SqlSetOperator operator, Scope outer) {
    String name = call.getKind().name();
    Span span = context.parsed.span(call.operand(0), call.operand(1));
    Relation left = bind(call.operand(0), outer);
    Relation right = bind(call.operand(1), outer);
    if (left.width() != right.width()) {
      String message = "each " + name + " query must have the same number of columns";
      throw new SqlException(SqlState.SYNTAX_ERROR, message)
          .withHint("The left has " + left.width() + " and the right has " + right.width() + ".")
          .at(context.span(call.operand(1)));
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
