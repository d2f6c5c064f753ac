package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Constraint;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.clause.GroupingSets;
import planwalk.planner.sql.clause.OrderedAggregates;
import planwalk.planner.sql.clause.References;
import planwalk.planner.sql.clause.Sameness;
import planwalk.planner.sql.typing.Typing;

/** The keys and aggregates of one query, gathered as its clauses are bound. */
final class Grouping {
  private final Context context;
  private final Namespace from;
  private final List<Item> keys = new ArrayList<>();
  private final List<Measure> measures = new ArrayList<>();
  private final Map<Column, List<Ordering>> orders = new HashMap<>();

  /** The arguments of each call of GROUPING. */
  private final Map<Column, List<Expr>> bits = new LinkedHashMap<>();

  /** The new column of each key that some grouping set lacks. */
  private final Map<Column, Column> nullable = new HashMap<>();

  private List<Set<Column>> sets = List.of(Set.of());

  Grouping(Context context, Namespace from) {
    this.context = context;
    this.from = from;
  }

  /** A key that is a column keeps its id, so subqueries that read it need no change. */
  Column addKey(Expr written) {
    for (Expr.ColumnRef ref : References.in(written)) {
      if (isMeasure(ref.column())) {
        throw error("aggregate functions are not allowed in GROUP BY").at(ref.span());
      }
    }
    Expr value = Typing.typed(written);
    return keyFor(value).orElseGet(() -> newKey(value));
  }

  private Column newKey(Expr value) {
    Column column =
        value instanceof Expr.ColumnRef ref && from.has(ref.column())
            ? ref.column()
            : context.columnFor(value);
    keys.add(new Item(column, value));
    Limits.COLUMNS.check(keys.size(), value.span());
    return column;
  }

  /** Groups by each of these sets of keys. One that some set leaves NULL needs a new column. */
  void groupBy(List<Set<Column>> written) {
    for (Item key : keys) {
      if (!written.stream().allMatch(set -> set.contains(key.column()))) {
        nullable.put(key.column(), context.ids.copyOf(key.column()));
      }
    }
    keys.replaceAll(key -> new Item(renamed(key.column()), key.value()));
    sets =
        written.stream()
            .<Set<Column>>map(
                set ->
                    set.stream().map(this::renamed).collect(Collectors.toCollection(HashSet::new)))
            .toList();
  }

  /** A table's primary key fixes its other columns, so those that are read become keys too. */
  void addDependentKeys(Plan tables, Stream<Expr> readers) {
    Set<Column> fixed = new HashSet<>();
    addFixedColumns(tables, fixed);
    for (Expr.ColumnRef ref : readers.flatMap(each -> References.in(each).stream()).toList()) {
      if (fixed.contains(ref.column()) && isUngrouped(ref)) {
        Column key = newKey(ref);
        sets.forEach(set -> set.add(key));
      }
    }
  }

  private void addFixedColumns(Plan node, Set<Column> into) {
    if (node instanceof Plan.AnyJoin) {
      node.inputs().forEach(input -> addFixedColumns(input, into));
    } else if (node instanceof Plan.Scan scan) {
      for (Constraint.Key key : scan.table().keys()) {
        List<Column> columns = key.columns().stream().map(scan.columns()::get).toList();
        if (key.primary() && sets.stream().allMatch(set -> set.containsAll(columns))) {
          into.addAll(scan.columns());
        }
      }
    }
  }

  private Column renamed(Column key) {
    return nullable.getOrDefault(key, key);
  }

  /** Adds a call of GROUPING unless the same one is there already, and gives its column. */
  Column addBits(List<Expr> arguments, Span span) {
    for (Map.Entry<Column, List<Expr>> earlier : bits.entrySet()) {
      if (Sameness.same(earlier.getValue(), arguments, context.parsed)) {
        return earlier.getKey();
      }
    }
    Column column = context.ids.column(context.parsed.excerpt(span), "", Type.INTEGER);
    bits.put(column, arguments);
    Limits.COLUMNS.check(bits.size(), span);
    return column;
  }

  /** Adds an aggregate that takes its rows in this order. */
  Column add(Measure measure, List<Ordering> order) {
    orders.put(measure.column(), order);
    Limits.WINDOWS.check(orders.size(), measure.span());
    return append(measure);
  }

  /** Adds an aggregate unless the same one is there already, and gives its column. */
  Column add(Measure measure) {
    for (Measure earlier : measures) {
      if (earlier.function() == measure.function()
          && !orders.containsKey(earlier.column())
          && earlier.distinct() == measure.distinct()
          && Sameness.same(earlier.arguments(), measure.arguments(), context.parsed)
          && Sameness.same(earlier.filter(), measure.filter(), context.parsed)) {
        return earlier.column();
      }
    }
    return append(measure);
  }

  private Column append(Measure measure) {
    measures.add(measure);
    Limits.COLUMNS.check(measures.size(), measure.span());
    return measure.column();
  }

  boolean hasMeasures() {
    return !measures.isEmpty() || !bits.isEmpty();
  }

  boolean isMeasure(Column column) {
    return bits.containsKey(column)
        || measures.stream().anyMatch(measure -> measure.column().equals(column));
  }

  Plan aggregate(Plan input, Span span) {
    Plan.Aggregate plan =
        new Plan.Aggregate(
            context.ids.node(), span, input, List.copyOf(keys), List.copyOf(measures));
    if (sets.size() > 1 || !bits.isEmpty()) {
      List<GroupingSets.Bits> calls = new ArrayList<>();
      bits.forEach(
          (column, arguments) -> calls.add(new GroupingSets.Bits(column, keysFor(arguments))));
      plan = GroupingSets.of(plan, sets, calls, context.ids);
    }
    return orders.isEmpty()
        ? plan
        : OrderedAggregates.of(plan, orders, context.ids, context.parsed);
  }

  private List<Column> keysFor(List<Expr> arguments) {
    String message =
        "arguments to GROUPING must be grouping expressions of the associated query level";
    return arguments.stream()
        .map(it -> keyFor(it).orElseThrow(() -> error(message).at(it.span())))
        .toList();
  }

  /** Restates an expression over the FROM columns as one over the keys. Outer columns stay. */
  Expr overGroups(Expr expr) {
    Optional<Column> key = keyFor(expr);
    if (key.isPresent() && (!(expr instanceof Expr.Literal) || isWrittenAsKey(expr))) {
      return new Expr.ColumnRef(key.get(), expr.span());
    }
    return switch (expr) {
      case Expr.Literal _ -> expr;
      case Expr.Call call ->
          call.withArguments(call.arguments().stream().map(this::overGroups).toList());
      case Expr.ColumnRef ref -> {
        if (isUngrouped(ref)) {
          throw error(
                  "column \"%s\" must appear in the GROUP BY clause or be used in an aggregate function"
                      .formatted(ref.column().label()))
              .at(ref.span());
        }
        yield ref;
      }
      case Expr.Subquery subquery -> {
        checkGrouped(subquery.plan());
        Plan plan = readingKeys(subquery.plan());
        yield subquery instanceof Expr.Any any
            ? new Expr.Any(plan, overGroups(any.test()), any.span())
            : subquery.withPlan(plan);
      }
    };
  }

  /** A constant stays one, unless it is the very output that a grouping set names. */
  private boolean isWrittenAsKey(Expr constant) {
    return keys.stream()
        .anyMatch(
            key ->
                nullable.containsValue(key.column()) && key.value().span().equals(constant.span()));
  }

  private Plan readingKeys(Plan subquery) {
    return nullable.isEmpty()
        ? subquery
        : Plans.transformWithSubqueries(
            subquery, node -> Plans.mapExpressions(node, expr -> Exprs.rename(expr, nullable)));
  }

  private void checkGrouped(Plan subquery) {
    for (Expr.ColumnRef ref : References.in(subquery)) {
      if (isUngrouped(ref)) {
        throw error(
                "subquery uses ungrouped column \"" + ref.column().label() + "\" from outer query")
            .at(ref.span());
      }
    }
  }

  private boolean isUngrouped(Expr.ColumnRef ref) {
    return from.has(ref.column()) && keyFor(ref).isEmpty();
  }

  private Optional<Column> keyFor(Expr value) {
    Expr typed = Typing.typed(value);
    return keys.stream()
        .filter(key -> Sameness.same(key.value(), typed, context.parsed))
        .map(Item::column)
        .findFirst();
  }

  static SqlException error(String message) {
    return new SqlException(SqlState.GROUPING_ERROR, message);
  }
}
