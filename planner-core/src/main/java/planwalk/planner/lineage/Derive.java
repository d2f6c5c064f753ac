package planwalk.planner.lineage;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.PlanCopy;
import planwalk.planner.logical.Renames;

/** Builds the plans that ask questions about another plan. */
public record Derive(Ids ids) {
  Column column(Type type) {
    return ids.column("#", "", type);
  }

  public Item item(Expr value) {
    return new Item(column(value.type()), value);
  }

  static List<Item> items(List<Column> columns, List<Column> sources) {
    return IntStream.range(0, columns.size())
        .mapToObj(i -> new Item(columns.get(i), Expr.of(sources.get(i))))
        .toList();
  }

  public static Expr literal(@Nullable Object value, Type type) {
    return new Expr.Literal(value, type, Span.NONE);
  }

  /** TRUE where the column has this value, be it NULL. */
  public static Expr has(Column column, @Nullable Object value) {
    return value == null
        ? Exprs.test(Function.IS_NULL, Expr.of(column))
        : Exprs.test(Function.EQUAL, Expr.of(column), literal(value, column.type()));
  }

  PlanCopy copy(Plan plan) {
    return new PlanCopy(plan, ids);
  }

  /** One row, of these values for these columns. */
  Plan values(Map<Column, @Nullable Object> row, List<Column> columns) {
    List<Expr> values = columns.stream().map(it -> literal(row.get(it), it.type())).toList();
    return new Plan.Values(ids.node(), Span.NONE, columns, List.of(values));
  }

  Plan scan(Table table, List<Column> columns) {
    List<Integer> positions = IntStream.range(0, columns.size()).boxed().toList();
    return new Plan.Scan(ids.node(), Span.NONE, table, table.name(), columns, positions);
  }

  public Plan filter(Plan input, Expr predicate) {
    return new Plan.Filter(ids.node(), Span.NONE, input, predicate);
  }

  Plan project(Plan input, List<Item> items) {
    return new Plan.Project(ids.node(), Span.NONE, input, items);
  }

  /** The input's columns, and then these. */
  Plan beside(Plan input, List<Item> more) {
    Stream<Item> passing = input.columns().stream().map(Item::passing);
    return project(input, Stream.concat(passing, more.stream()).toList());
  }

  /** Gives the input's {@code sources} as {@code columns}. A column that repeats comes once. */
  Plan renamed(Plan input, List<Column> sources, List<Column> columns) {
    PlanCopy copy = copy(input);
    Set<Column> seen = new HashSet<>();
    List<Item> items = items(columns, copy.of(sources));
    return project(copy.plan(), items.stream().filter(it -> seen.add(it.column())).toList());
  }

  public Plan limit(Plan input, long count, long offset) {
    return new Plan.Limit(ids.node(), Span.NONE, input, Exprs.bigint(count), Exprs.bigint(offset));
  }

  public Plan sort(Plan input, Ordering key) {
    return new Plan.Sort(ids.node(), Span.NONE, input, List.of(key));
  }

  Plan distinct(Plan input, List<Column> columns) {
    return columns.isEmpty()
        ? project(limit(input, 1, 0), List.of())
        : new Plan.Aggregate(ids.node(), Span.NONE, input, Item.passing(columns), List.of());
  }

  /** The keys, and then how many rows have them. */
  public Plan counts(Plan input, List<Item> keys) {
    Measure count =
        new Measure(
            column(Type.BIGINT), AggregateFunction.COUNT, List.of(), false, null, Span.NONE);
    return new Plan.Aggregate(ids.node(), Span.NONE, input, keys, List.of(count));
  }

  Plan join(JoinKind kind, Plan left, Plan right, Expr condition) {
    return new Plan.Join(ids.node(), Span.NONE, left, right, Match.of(kind, condition));
  }

  /** The rows whose {@code columns} hold what some row of {@code others} has in {@code theirs}. */
  Plan matching(Plan rows, List<Column> columns, Plan others, List<Column> theirs) {
    PlanCopy copy = copy(others);
    return join(JoinKind.SEMI, rows, copy.plan(), Exprs.notDistinct(columns, copy.of(theirs)));
  }

  /** The rows that meet a condition with some row of {@code others}. */
  Plan matching(Plan rows, Plan others, Expr condition) {
    PlanCopy copy = copy(others);
    Map<Column, Column> renames = Renames.pair(others.columns(), copy.of(others.columns()));
    return join(JoinKind.SEMI, rows, copy.plan(), Exprs.rename(condition, renames));
  }

  /** A recursion that gives each row once, so that it ends even on a cycle. */
  Plan closure(int id, List<Column> columns, Plan seed, Plan step, List<Column> stepColumns) {
    List<Column> seedColumns = ids.copiesOf(columns);
    Plan first = renamed(seed, columns, seedColumns);
    return new Plan.Recursive(
        id, Span.NONE, "rounds", false, first, step, columns, seedColumns, stepColumns);
  }
}
