package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlUtil;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.bind.Namespace.Entry;
import planwalk.planner.sql.bind.Relation.Output;
import planwalk.planner.sql.clause.Sameness;
import planwalk.planner.sql.clause.Windows;
import planwalk.planner.sql.parse.WrittenKey;
import planwalk.planner.sql.typing.Typing;

/** A query's outputs, and after them the hidden ones that only ORDER BY and DISTINCT ON need. */
final class SelectList {
  private final Context context;
  private final Scope scope;
  private final List<Expr> values = new ArrayList<>();

  /** One for each output that is not hidden. */
  private final List<String> headings = new ArrayList<>();

  private final Set<Integer> aliased = new HashSet<>();
  private final List<SortKey> sortKeys = new ArrayList<>();

  private final Set<Integer> distinctKeys = new LinkedHashSet<>();
  private Span distinctSpan = Span.NONE;

  private record SortKey(int output, Span span, WrittenKey written) {
    Ordering over(List<Column> columns) {
      return written.by(new Expr.ColumnRef(columns.get(output), span));
    }
  }

  SelectList(Context context, Scope scope) {
    this.context = context;
    this.scope = scope;
  }

  /** Sorts and limits a query that has no select list of its own. */
  static Relation sortAndLimit(Relation input, Tail tail, Context context, Scope outer) {
    if (tail.isEmpty()) {
      return input;
    }
    List<Entry> entries =
        input.outputs().stream()
            .map(each -> new Entry("", each.name(), each.column(), false))
            .toList();
    SelectList list =
        new SelectList(context, outer.inner(new Namespace(List.of(), entries), "ORDER BY"));
    list.addColumns(entries, input.plan().span());
    list.addSortKeys(tail, false);
    return list.values.size() > input.width()
        ? list.finish(input.plan(), input.plan().span(), false, tail)
        : input.over(list.sortAndLimit(input.plan(), input.columns(), tail));
  }

  void add(SqlNode item) {
    Span span = context.span(item);
    if (item instanceof SqlIdentifier star && star.isStar()) {
      addColumns(expand(star), span);
    } else if (span.isKnown()) {
      // An item without a span only stands in for the empty list of SELECT FROM t.
      add(item, new ExpressionBinder(context, scope).bind(ColumnNames.unaliased(item)));
    }
    Limits.COLUMNS.check(values.size(), span);
  }

  void add(SqlNode item, Expr value) {
    if (item.getKind() == SqlKind.AS) {
      aliased.add(values.size());
    }
    values.add(value);
    headings.add(ColumnNames.heading(context, item, value));
  }

  private List<Entry> expand(SqlIdentifier star) {
    List<Token> table = TableNames.withoutSchema(context.parsed.parts(star), 1);
    if (!table.isEmpty()) {
      return scope.columnsOf(table.getFirst());
    }
    if (scope.names().equals(Namespace.EMPTY)) {
      throw new SqlException(
              SqlState.SYNTAX_ERROR, "SELECT * with no tables specified is not valid")
          .at(context.span(star));
    }
    return scope.names().unqualified();
  }

  private void addColumns(List<Entry> columns, Span span) {
    for (Entry entry : columns) {
      values.add(new Expr.ColumnRef(entry.column(), span));
      headings.add(entry.name());
    }
  }

  Stream<Expr> values() {
    return values.stream();
  }

  Expr value(int output) {
    return values.get(output);
  }

  /** The output that a key of GROUP BY or ORDER BY names, by its number or its heading. */
  Optional<Integer> find(SqlNode key, String clause) {
    Span span = context.span(key);
    if (key instanceof SqlIdentifier name && name.isSimple()) {
      return headed(context.parsed.name(name), clause, span);
    }
    SqlNode unsigned = key.getKind() == SqlKind.MINUS_PREFIX ? ((SqlCall) key).operand(0) : key;
    if (!(unsigned instanceof SqlCharStringLiteral || SqlUtil.isNullLiteral(key, false))) {
      return Optional.empty();
    }
    if (!(new ExpressionBinder(context, scope).bind(key) instanceof Expr.Literal literal
        && literal.value() instanceof Long position)) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "non-integer constant in " + clause).at(span);
    }
    if (position < 1 || position > headings.size()) {
      String message = clause + " position " + position + " is not in select list";
      throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message).at(span);
    }
    return Optional.of(position.intValue() - 1);
  }

  private Optional<Integer> headed(String name, String clause, Span span) {
    List<Integer> found =
        IntStream.range(0, headings.size())
            .filter(i -> headings.get(i).equals(name))
            .boxed()
            .toList();
    if (found.stream().anyMatch(i -> !isSame(found.getFirst(), values.get(i)))) {
      throw new SqlException(SqlState.AMBIGUOUS_COLUMN, clause + " \"" + name + "\" is ambiguous")
          .at(span);
    }
    return found.stream().findFirst();
  }

  private boolean isSame(int output, Expr value) {
    return Sameness.same(values.get(output), value, context.parsed);
  }

  void addSortKeys(Tail tail, boolean distinct) {
    for (SqlNode written : tail.sortKeys()) {
      WrittenKey directed = WrittenKey.of(written);
      SqlNode key = directed.value();
      int output = find(key, "ORDER BY").orElseGet(() -> findOrHide(key));
      if (output >= headings.size()) {
        checkMayHide(tail, distinct, context.span(key));
      }
      sortKeys.add(new SortKey(output, context.span(key), directed));
    }
  }

  /** DISTINCT ON keeps the first row for each value of its keys, so they must lead the ORDER BY. */
  void addDistinctKeys(List<SqlNode> keys, Span span) {
    keys.forEach(
        key -> distinctKeys.add(find(key, "DISTINCT ON").orElseGet(() -> findOrHide(key))));
    distinctSpan = span;
    if (!sortKeys.stream()
        .map(SortKey::output)
        .distinct()
        .limit(distinctKeys.size())
        .allMatch(distinctKeys::contains)) {
      String message = "SELECT DISTINCT ON expressions must match initial ORDER BY expressions";
      throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message).at(span);
    }
  }

  private int findOrHide(SqlNode key) {
    Expr value = new ExpressionBinder(context, scope).bind(key);
    for (int output = 0; output < values.size(); output++) {
      if (isSame(output, value)) {
        return output;
      }
    }
    values.add(value);
    Limits.COLUMNS.check(values.size(), value.span());
    return values.size() - 1;
  }

  private static void checkMayHide(Tail tail, boolean distinct, Span place) {
    if (distinct) {
      String message = "for SELECT DISTINCT, ORDER BY expressions must appear in select list";
      throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message).at(place);
    }
    if (!tail.allowsExpressions()) {
      throw SqlException.unsupported("sorting a UNION, INTERSECT or EXCEPT by an expression")
          .withHint("Sort by a result column's name or number.")
          .at(place);
    }
  }

  void restate(UnaryOperator<Expr> change) {
    values.replaceAll(change);
  }

  /** Adds the projection, and then DISTINCT, ORDER BY and LIMIT. */
  Relation finish(Plan input, Span span, boolean distinct, Tail tail) {
    Set<Column> mayPass = new HashSet<>(input.columns());
    List<Item> items = new ArrayList<>();
    List<Output> outputs = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Expr written = values.get(i);
      Expr value = Typing.typed(written);
      Column column;
      if (value instanceof Expr.ColumnRef ref && mayPass.remove(ref.column())) {
        column = ref.column();
      } else if (aliased.contains(i)) {
        column = context.ids.column(headings.get(i), "", value.type());
      } else {
        column = context.columnFor(value);
      }
      items.add(new Item(column, value));
      if (i < headings.size()) {
        boolean untyped = written.type().equals(Type.UNKNOWN);
        Expr seen = untyped ? written : new Expr.ColumnRef(column, value.span());
        outputs.add(new Output(headings.get(i), column, seen));
      }
    }
    Plan plan = new Plan.Project(context.ids.node(), span, input, items);
    List<Column> columns = plan.columns();
    if (distinct) {
      plan = new Plan.Aggregate(context.ids.node(), span, plan, Item.passing(columns), List.of());
    } else if (!distinctKeys.isEmpty()) {
      plan = firstOfEach(plan, columns);
    }
    return new Relation(sortAndLimit(plan, columns, tail), outputs);
  }

  private Plan firstOfEach(Plan input, List<Column> columns) {
    List<Expr> partition =
        distinctKeys.stream().<Expr>map(key -> Expr.of(columns.get(key))).toList();
    List<Ordering> order =
        sortKeys.stream()
            .filter(key -> !distinctKeys.contains(key.output))
            .map(key -> key.over(columns))
            .toList();
    Windows windows = new Windows(context.ids, context.parsed);
    Expr isFirst = windows.isFirst(partition, order, distinctSpan);
    Plan numbered = windows.over(input, UnaryOperator.identity());
    return new Plan.Filter(context.ids.node(), distinctSpan, numbered, isFirst);
  }

  private Plan sortAndLimit(Plan input, List<Column> columns, Tail tail) {
    if (sortKeys.isEmpty()) {
      return tail.limit(input, context, scope);
    }
    List<Ordering> keys = sortKeys.stream().map(key -> key.over(columns)).toList();
    Span span = context.parsed.clause(tail.sortKeys().getFirst(), tail.sortKeys().getLast());
    return tail.limit(new Plan.Sort(context.ids.node(), span, input, keys), context, scope);
  }
}
