package planwalk.planner.logical;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;

/** An expression over columns. A correlated reference is simply the outer query's column. */
public sealed interface Expr {
  Literal TRUE = new Literal(true, Type.BOOLEAN, Span.NONE);
  Literal FALSE = new Literal(false, Type.BOOLEAN, Span.NONE);

  Type type();

  Span span();

  /** A reference that the user did not write. */
  static ColumnRef of(Column column) {
    return new ColumnRef(column, Span.NONE);
  }

  static List<Expr> of(List<Column> columns) {
    return columns.stream().<Expr>map(Expr::of).toList();
  }

  record ColumnRef(Column column, Span span) implements Expr {
    @Override
    public Type type() {
      return column.type();
    }
  }

  record Literal(@Nullable Object value, Type type, Span span) implements Expr {}

  /** The arguments already have the types that the function takes. */
  record Call(Function function, List<Expr> arguments, Type type, Span span) implements Expr {
    public Expr argument(int index) {
      return arguments.get(index);
    }

    public Call withArguments(List<Expr> changed) {
      return new Call(function, changed, type, span);
    }
  }

  /** A query inside an expression. It is evaluated anew for each row. */
  sealed interface Subquery extends Expr {
    Plan plan();

    default Subquery withPlan(Plan changed) {
      return switch (this) {
        case ScalarSubquery it -> new ScalarSubquery(changed, it.column(), span());
        case Exists _ -> new Exists(changed, span());
        case Any it -> new Any(changed, it.test(), span());
      };
    }

    @Override
    default Type type() {
      return Type.BOOLEAN;
    }
  }

  /** A column of the plan's only row: NULL if there is no row, and an error if there are two. */
  record ScalarSubquery(Plan plan, Column column, Span span) implements Subquery {
    @Override
    public Type type() {
      return column.type();
    }
  }

  record Exists(Plan plan, Span span) implements Subquery {}

  /**
   * The three-valued OR of a test over the plan's rows. {@code x IN (SELECT y …)} has the test
   * {@code x = y}, and ALL is NOT ANY of the opposite test.
   */
  record Any(Plan plan, Expr test, Span span) implements Subquery {
    /** Whether this is an IN, of one value or of a row. */
    public boolean isIn() {
      return Exprs.conjuncts(test).stream()
          .allMatch(it -> it instanceof Call call && call.function() == Function.EQUAL);
    }
  }
}
