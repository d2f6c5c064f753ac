package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.typing.Typing;

/** The keys and aggregates of one query, gathered as its clauses are bound. */
final class Grouping {
  private final Context context;
  private final Namespace from;
  private final List<Item> keys = new ArrayList<>();
  private final List<Measure> measures = new ArrayList<>();

  Grouping(Context context, Namespace from) {
    this.context = context;
    this.from = from;
  }

  /** A key that is a column keeps its id, so subqueries that read it need no change. */
  void addKey(Expr written) {
    for (Expr.ColumnRef ref : References.in(written)) {
      if (isMeasure(ref.column())) {
        throw error("aggregate functions are not allowed in GROUP BY").at(ref.span());
      }
    }
    Expr value = Typing.typed(written);
    if (keyFor(value).isEmpty()) {
      Column column =
          value instanceof Expr.ColumnRef ref && from.has(ref.column())
              ? ref.column()
              : context.columnFor(value);
      keys.add(new Item(column, value));
      Limits.COLUMNS.check(keys.size(), value.span());
    }
  }

  /** Adds an aggregate unless the same one is there already, and gives its column. */
  Column add(Measure measure) {
    for (Measure earlier : measures) {
      if (earlier.function() == measure.function()
          && earlier.distinct() == measure.distinct()
          && Sameness.same(earlier.arguments(), measure.arguments(), context.parsed)
          && Sameness.same(earlier.filter(), measure.filter(), context.parsed)) {
        return earlier.column();
      }
    }
    measures.add(measure);
    Limits.COLUMNS.check(measures.size(), measure.span());
    return measure.column();
  }

  boolean hasMeasures() {
    return !measures.isEmpty();
  }

  boolean isMeasure(Column column) {
    return measures.stream().anyMatch(measure -> measure.column().equals(column));
  }

  Plan aggregate(Plan input, Span span) {
    return new Plan.Aggregate(
        context.ids.node(), span, input, List.copyOf(keys), List.copyOf(measures));
  }

  /** Restates an expression over the FROM columns as one over the keys. Outer columns stay. */
  Expr overGroups(Expr expr) {
    Optional<Column> key = keyFor(expr);
    if (key.isPresent() && !(expr instanceof Expr.Literal)) {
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
        yield subquery instanceof Expr.Any any
            ? new Expr.Any(any.plan(), overGroups(any.test()), any.span())
            : subquery;
      }
    };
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
    return keys.stream()
        .filter(key -> Sameness.same(key.value(), value, context.parsed))
        .map(Item::column)
        .findFirst();
  }

  static SqlException error(String message) {
    return new SqlException(SqlState.GROUPING_ERROR, message);
  }
}
