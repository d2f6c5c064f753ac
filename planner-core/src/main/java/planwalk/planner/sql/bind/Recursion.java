package planwalk.planner.sql.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Coercions;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.sql.clause.RecursiveSteps;
import planwalk.planner.sql.typing.Typing;

/**
 * A WITH item as its own definition sees it. If that is a UNION, the left side is offered as a
 * seed, and it becomes one if the right side then reads the item.
 */
final class Recursion {
  private final Context context;
  private final String name;
  private final UnaryOperator<List<String>> rename;
  private @Nullable Relation seed;
  private CommonTable.@Nullable Rows lastRound;
  private Span reference = Span.NONE;

  /** The function applies the item's list of column names. */
  Recursion(Context context, String name, UnaryOperator<List<String>> rename) {
    this.context = context;
    this.name = name;
    this.rename = rename;
  }

  void offerSeed(Relation left) {
    seed = left;
  }

  boolean isRead() {
    return lastRound != null;
  }

  /** The seed fixes the types, but not a decimal's scale or a text's length, as both may grow. */
  CommonTable.Rows readAt(Span place) {
    if (isRead()) {
      throw RecursiveSteps.misplaced(name, "more than once").at(place);
    }
    if (seed == null) {
      throw RecursiveSteps.misplaced(name, "outside its recursive term")
          .withHint(
              "Write the rows to start from, then UNION [ALL], then the query that reads "
                  + name
                  + ".")
          .at(place);
    }
    List<String> names = rename.apply(seed.names());
    List<Column> columns = new ArrayList<>();
    for (Column column : seed.columns()) {
      columns.add(
          context.ids.column(names.get(columns.size()), "", Coercions.unbounded(column.type())));
    }
    reference = place;
    lastRound = new CommonTable.Rows(context.ids.node(), names, columns);
    return lastRound;
  }

  Relation union(Relation left, Relation right, boolean all, Span span) {
    CommonTable.Rows rows = Objects.requireNonNull(lastRound);
    Relation first = converted(left, rows.columns());
    Relation next = converted(right, rows.columns());
    Plan.Recursive plan =
        new Plan.Recursive(
            rows.owner(),
            span,
            name,
            all,
            first.plan(),
            next.plan(),
            rows.columns(),
            first.columns(),
            next.columns());
    RecursiveSteps.check(plan, reference);
    return Relation.of(plan);
  }

  private Relation converted(Relation side, List<Column> columns) {
    List<Expr> values = new ArrayList<>();
    for (Column column : columns) {
      Expr value = side.outputs().get(values.size()).value();
      Type type = column.type();
      if (!Coercions.isImplicit(value.type(), type)) {
        String message =
            "column \"%s\" of recursive query \"%s\" starts as %s but goes on as %s"
                .formatted(column.name(), name, type, value.type());
        throw new SqlException(SqlState.DATATYPE_MISMATCH, message)
            .withHint("Cast the value that it starts from.")
            .at(value.span());
      }
      values.add(Typing.cast(value, type, value.span()));
    }
    return side.convertedTo(values, context.ids);
  }
}
