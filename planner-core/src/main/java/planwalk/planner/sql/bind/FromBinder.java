package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.bind.Namespace.Entry;
import planwalk.planner.sql.parse.WrittenCall;
import planwalk.planner.sql.typing.Typing;

/**
 * Binds a FROM clause. Everything to an item's left is handed down to it, even into bracketed
 * joins, but only a LATERAL subquery or a function may see it.
 */
final class FromBinder {
  static final String SERIES = "generate_series";

  private final Context context;
  private final Scope outer;
  private final JoinBinder joins;

  /**
   * What follows a table: {@code AS name(columns)}. The name is empty if there is none.
   *
   * @param item the span of the table and its alias together
   */
  private record Alias(String name, List<SqlNode> columns, Span item) {}

  FromBinder(Context context, Scope outer) {
    this.context = context;
    this.outer = outer;
    this.joins = new JoinBinder(context, outer);
  }

  Source bindClause(@Nullable SqlNode from, Span selectList) {
    if (from == null || (from instanceof SqlIdentifier && !context.span(from).isKnown())) {
      return new Source(
          Plan.Values.oneRow(context.ids.node(), selectList), Namespace.EMPTY, selectList);
    }
    return bind(from, Namespace.EMPTY);
  }

  private Source bind(SqlNode node, Namespace toTheLeft) {
    return node instanceof SqlJoin join ? chain(join, toTheLeft) : item(node, toTheLeft);
  }

  /**
   * Calcite lets a comma bind as tightly as JOIN, so {@code a, b RIGHT JOIN c} arrives as {@code
   * (a, b) RIGHT JOIN c}. Its chain is taken apart here, and the commas are joined last.
   */
  private Source chain(SqlJoin last, Namespace toTheLeft) {
    List<SqlJoin> links = new ArrayList<>();
    for (SqlNode node = last; node instanceof SqlJoin join; node = join.getLeft()) {
      links.add(join);
    }
    Source beforeComma = null;
    Source current = bind(links.getLast().getLeft(), toTheLeft);
    for (SqlJoin link : links.reversed()) {
      if (link.getJoinType() == JoinType.COMMA) {
        beforeComma = beforeComma == null ? current : joins.comma(beforeComma, current);
        current = bind(link.getRight(), toTheLeft.beside(beforeComma.names()));
      } else {
        Namespace earlier = beforeComma == null ? toTheLeft : toTheLeft.beside(beforeComma.names());
        Source right = bind(link.getRight(), earlier.beside(current.names()));
        current = joins.join(link, current, right);
      }
    }
    return beforeComma == null ? current : joins.comma(beforeComma, current);
  }

  private Source item(SqlNode written, Namespace toTheLeft) {
    Span span = context.span(written);
    SqlNode node = written;
    Alias alias = new Alias("", List.of(), span);
    if (written instanceof SqlCall call && call.getKind() == SqlKind.AS) {
      node = call.operand(0);
      List<SqlNode> columns = call.getOperandList().subList(2, call.operandCount());
      alias = new Alias(context.parsed.name(call.operand(1)), columns, span);
    }
    Scope lateral = outer.inner(toTheLeft, "FROM clause of their own query level");
    return switch (node) {
      case SqlIdentifier name -> table(name, alias, span);
      case SqlCall call when call.getKind() == SqlKind.LATERAL ->
          derived(context.query(call.operand(0), lateral), alias);
      case SqlCall call when call.getKind() == SqlKind.COLLECTION_TABLE ->
          series(call.operand(0), alias, span, outer.inner(toTheLeft, "functions in FROM"));
      case SqlSelect select when context.parsed.isImplied(select) ->
          aliasedJoin(bind(Objects.requireNonNull(select.getFrom()), toTheLeft), alias);
      default -> derived(context.query(node, outer), alias);
    };
  }

  private Source table(SqlIdentifier written, Alias given, Span span) {
    context.countPart(span);
    Token name = TableNames.of(context.parsed.parts(written));
    Alias alias =
        given.name.isEmpty() ? new Alias(context.parsed.name(written), List.of(), span) : given;
    Optional<CommonTable> common =
        written.isSimple() ? outer.commonTable(name.value()) : Optional.empty();
    if (common.isPresent()) {
      CommonTable.Rows rows = common.get().readAt(span);
      List<Column> columns =
          columns(alias, rows.names(), rows.columns().stream().map(Column::type).toList());
      return named(
          new Plan.SharedScan(
              context.ids.node(), span, rows.owner(), name.value(), columns, rows.columns()),
          alias);
    }
    Optional<View> view = context.catalog.findView(name.value());
    if (view.isPresent()) {
      Relation query = context.view(view.get(), span);
      List<String> names = view.get().fields().stream().map(Field::name).toList();
      return named(query.plan(), alias, names, query.columns());
    }
    Table table =
        TableNames.find(
            context.catalog,
            name,
            outer.outwards().flatMap(scope -> scope.commonTables().keySet().stream()));
    List<Column> columns =
        columns(
            alias, table.fields().stream().map(Field::name).toList(), Field.types(table.fields()));
    if (given.name.isEmpty()) {
      columns = withShortLabels(table, columns);
    }
    List<Integer> positions = IntStream.range(0, columns.size()).boxed().toList();
    return named(
        new Plan.Scan(context.ids.node(), span, table, alias.name, columns, positions), alias);
  }

  /** Where the user never qualifies a table's columns, nor do plans, unless a name is in doubt. */
  private List<Column> withShortLabels(Table table, List<Column> columns) {
    if (context.parsed.mentions(table.name()) > 1) {
      return columns;
    }
    Set<String> elsewhere =
        context.catalog.tables().stream()
            .filter(other -> !other.equals(table) && context.parsed.mentions(other.name()) > 0)
            .flatMap(other -> other.fields().stream().map(Field::name))
            .collect(Collectors.toSet());
    return columns.stream()
        .map(
            each ->
                elsewhere.contains(each.name())
                    ? each
                    : new Column(each.id(), each.name(), "", each.type()))
        .toList();
  }

  /** A generate_series in the select list, which repeats each row as a lateral join would. */
  Source seriesFor(Namespace row, SqlCall call) {
    Span span = context.span(call);
    return series(call, new Alias("", List.of(), span), span, outer.inner(row, SERIES));
  }

  private Source series(SqlCall call, Alias given, Span span, Scope scope) {
    context.countPart(span);
    String function = WrittenCall.nameOf(call, context.parsed);
    List<Expr> written = new ExpressionBinder(context, scope).bindAll(call.getOperandList());
    if (!function.equals(SERIES)) {
      throw SqlException.unsupported("the function " + function + " in FROM").at(span);
    }
    if (written.size() < 2 || written.size() > 3) {
      throw CallBinder.noSuchFunction(function, written).at(span);
    }
    List<Expr> bounds = new ArrayList<>(written);
    if (!bounds.stream()
        .allMatch(each -> each.type().isInteger() || each.type().equals(Type.UNKNOWN))) {
      throw SqlException.unsupported("generate_series over anything but integers").at(span);
    }
    // The default step also makes the type at least INTEGER. A written step stands before it.
    bounds.add(new Expr.Literal(1L, Type.INTEGER, span));
    bounds = Typing.unify(SERIES, bounds);
    Alias alias = given.name.isEmpty() ? new Alias(function, List.of(), span) : given;
    Column column =
        columns(alias, List.of(alias.name), List.of(bounds.getFirst().type())).getFirst();
    return named(
        new Plan.Series(
            context.ids.node(), span, column, bounds.get(0), bounds.get(1), bounds.get(2)),
        alias);
  }

  private Source derived(Relation query, Alias alias) {
    if (query.plan() instanceof Plan.Values values) {
      // Pictures then show the user's names rather than column1 and column2.
      List<Column> columns =
          columns(alias, query.names(), values.columns().stream().map(Column::type).toList());
      return named(new Plan.Values(values.id(), values.span(), columns, values.rows()), alias);
    }
    return named(query.plan(), alias, query.names(), query.columns());
  }

  private Source aliasedJoin(Source join, Alias alias) {
    List<Entry> visible = join.names().unqualified();
    return named(
        join.plan(),
        alias,
        visible.stream().map(Entry::name).toList(),
        visible.stream().map(Entry::column).toList());
  }

  private List<Column> columns(Alias alias, List<String> ownNames, List<Type> types) {
    List<String> names = ColumnNames.rename(context, alias.name, ownNames, alias.columns);
    return IntStream.range(0, names.size())
        .mapToObj(i -> context.ids.column(names.get(i), alias.name, types.get(i)))
        .toList();
  }

  private Source named(Plan plan, Alias alias) {
    return named(plan, alias, plan.columns().stream().map(Column::name).toList(), plan.columns());
  }

  private Source named(Plan plan, Alias alias, List<String> ownNames, List<Column> columns) {
    List<String> names = ColumnNames.rename(context, alias.name, ownNames, alias.columns);
    context.hints.noteTable(alias.name, plan);
    List<Entry> entries =
        IntStream.range(0, names.size())
            .mapToObj(i -> new Entry(alias.name, names.get(i), columns.get(i), false))
            .toList();
    return new Source(plan, new Namespace(List.of(alias.name), entries), alias.item);
  }
}
