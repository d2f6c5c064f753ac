package planwalk.planner.sql.bind;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.clause.Windows;
import planwalk.planner.sql.parse.WrittenCall;

/**
 * Binds one SELECT as FROM, WHERE, GROUP BY, HAVING, windows, the select list, DISTINCT, ORDER BY
 * and LIMIT, from the bottom up.
 *
 * <p>An aggregate may hide in a subquery of any clause after GROUP BY, so whether the query groups
 * is known only once they are all bound. They are therefore bound over the FROM columns first, and
 * restated over the groups afterwards.
 */
final class SelectBinder {
  private final Context context;
  private final SqlSelect select;
  private final Scope outer;

  SelectBinder(Context context, SqlSelect select, Scope outer) {
    this.context = context;
    this.select = select;
    this.outer = outer;
  }

  Relation bind(Tail tail) {
    Span listSpan = context.parsed.clause(select, select.getSelectList().getLast());
    context.countPart(listSpan);
    Source from = new FromBinder(context, outer).bindClause(select.getFrom(), listSpan);
    Grouping grouping = new Grouping(context, from.names());
    Scope inCalls = outer.aggregating(from.names(), "other window functions", grouping);
    WindowBinder windows = new WindowBinder(context, inCalls, select.getWindowList());
    SelectList list = new SelectList(context, inCalls.withWindows(windows));
    List<SqlNode> items = select.getSelectList();
    boolean hasDistinctOn = context.parsed.carriedClause(items.getFirst()).isPresent();
    Source series = null;
    for (SqlNode item : items.subList(hasDistinctOn ? 1 : 0, items.size())) {
      if (series == null && ColumnNames.unaliased(item) instanceof SqlCall call && isSeries(call)) {
        series = new FromBinder(context, outer).seriesFor(from.names(), call);
        list.add(item, new Expr.ColumnRef(series.plan().columns().getFirst(), series.span()));
      } else {
        list.add(item);
      }
    }
    Expr where = condition(select.getWhere(), outer.inner(from.names(), "WHERE"), "WHERE");
    Plan plan = filter(from.plan(), select.getWhere(), where);
    SqlNodeList groupBy = select.getGroup();
    if (groupBy != null) {
      GroupByBinder keys =
          new GroupByBinder(
              context, key -> grouping.addKey(groupKey(key, list, from.names(), windows.calls)));
      grouping.groupBy(keys.sets(groupBy));
    }
    Expr having =
        condition(
            select.getHaving(), outer.aggregating(from.names(), "HAVING", grouping), "HAVING");
    list.addSortKeys(tail, select.isDistinct());
    if (hasDistinctOn) {
      list.addDistinctKeys(
          ((SqlCall) items.getFirst()).getOperandList(), context.span(items.getFirst()));
    }

    boolean groups = groupBy != null || having != null || grouping.hasMeasures();
    if (series != null) {
      if (groups || !windows.calls.isEmpty()) {
        throw SqlException.unsupported("generate_series in a select list with groups or windows")
            .at(series.span());
      }
      Source rows = new Source(plan, from.names(), from.span());
      plan = new JoinBinder(context, outer).plan(rows, series, Match.CROSS, series.span());
    } else if (groups) {
      Span span =
          groupBy == null ? listSpan : context.parsed.clause(groupBy.getFirst(), groupBy.getLast());
      grouping.addDependentKeys(
          from.plan(),
          Stream.of(list.values(), Stream.ofNullable(having), windows.calls.expressions())
              .flatMap(each -> each));
      plan = grouping.aggregate(plan, span);
      list.restate(grouping::overGroups);
      plan = filter(plan, select.getHaving(), having == null ? null : grouping.overGroups(having));
    }
    plan = windows.calls.over(plan, groups ? grouping::overGroups : UnaryOperator.identity());
    return list.finish(plan, listSpan, select.isDistinct(), tail);
  }

  private boolean isSeries(SqlCall call) {
    return WrittenCall.nameOf(call, context.parsed).equals(FromBinder.SERIES);
  }

  private @Nullable Expr condition(@Nullable SqlNode node, Scope scope, String clause) {
    return node == null ? null : new ExpressionBinder(context, scope).condition(node, clause);
  }

  private Plan filter(Plan input, @Nullable SqlNode node, @Nullable Expr condition) {
    return node == null || condition == null
        ? input
        : new Plan.Filter(context.ids.node(), context.parsed.clause(node, node), input, condition);
  }

  /** Here a bare name means an input column if there is one, and only otherwise an output. */
  private Expr groupKey(SqlNode key, SelectList list, Namespace from, Windows windows) {
    boolean namesInput =
        key instanceof SqlIdentifier name
            && name.isSimple()
            && !from.named(context.parsed.name(name)).isEmpty();
    Optional<Integer> output = namesInput ? Optional.empty() : list.find(key, "GROUP BY");
    if (output.map(list::value).flatMap(windows::callIn).isPresent()) {
      throw WindowBinder.misplaced("GROUP BY").at(context.span(key));
    }
    return output
        .map(list::value)
        .orElseGet(() -> new ExpressionBinder(context, outer.inner(from, "GROUP BY")).bind(key));
  }
}
