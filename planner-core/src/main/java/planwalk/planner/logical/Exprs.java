package planwalk.planner.logical;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr.Any;
import planwalk.planner.logical.Expr.Call;
import planwalk.planner.logical.Expr.ColumnRef;
import planwalk.planner.logical.Expr.Exists;
import planwalk.planner.logical.Expr.Literal;
import planwalk.planner.logical.Expr.ScalarSubquery;
import planwalk.planner.logical.Expr.Subquery;

/** Builds expressions and takes them apart. */
public final class Exprs {
  private Exprs() {}

  /** A call that gives a boolean, and spans its arguments. */
  public static Expr test(Function function, Expr... arguments) {
    return test(function, List.of(arguments));
  }

  private static Expr test(Function function, List<Expr> arguments) {
    return new Call(function, arguments, Type.BOOLEAN, spanOf(arguments));
  }

  public static Expr bigint(long value) {
    return new Literal(value, Type.BIGINT, Span.NONE);
  }

  /** A call that gives a BIGINT, of integers that are widened to that. */
  public static Expr bigint(Function function, Expr... integers) {
    List<Expr> arguments = Stream.of(integers).map(it -> cast(it, Type.BIGINT)).toList();
    return new Call(function, arguments, Type.BIGINT, spanOf(arguments));
  }

  public static Expr cast(Expr expr, Type type) {
    return expr.type().equals(type)
        ? expr
        : new Call(Function.CAST, List.of(expr), type, expr.span());
  }

  private static Span spanOf(List<Expr> parts) {
    return parts.stream().map(Expr::span).reduce(Span.NONE, Span::union);
  }

  /** The value of a literal integer. */
  public static Optional<Long> integer(@Nullable Expr expr) {
    return expr instanceof Literal literal && literal.value() instanceof Long n
        ? Optional.of(n)
        : Optional.empty();
  }

  /** The same, unless it is negative. */
  public static Optional<Long> naturalNumber(@Nullable Expr expr) {
    return integer(expr).filter(n -> n >= 0);
  }

  /** Whether it is a cast that only widens a value, as any engine would do for itself. */
  public static boolean isWidening(Expr expr) {
    return expr instanceof Call call
        && call.function() == Function.CAST
        && Coercions.isImplicit(call.argument(0).type(), call.type());
  }

  public static Expr and(Expr... conditions) {
    return and(List.of(conditions));
  }

  /** All of these, tested in order. TRUE if there are none. */
  public static Expr and(List<Expr> conditions) {
    List<Expr> all = conditions.stream().flatMap(each -> conjuncts(each).stream()).toList();
    return all.isEmpty() ? Expr.TRUE : all.size() == 1 ? all.getFirst() : test(Function.AND, all);
  }

  public static Expr or(List<Expr> conditions) {
    return conditions.size() == 1 ? conditions.getFirst() : test(Function.OR, conditions);
  }

  /** The parts of a condition that must all be TRUE. TRUE itself has none. */
  public static List<Expr> conjuncts(Expr condition) {
    return isTrue(condition) ? List.of() : operands(condition, Function.AND);
  }

  public static List<Expr> disjuncts(Expr condition) {
    return operands(condition, Function.OR);
  }

  private static List<Expr> operands(Expr expr, Function connective) {
    if (expr instanceof Call call && call.function() == connective) {
      return call.arguments().stream().flatMap(it -> operands(it, connective).stream()).toList();
    }
    return List.of(expr);
  }

  public static boolean isTrue(Expr expr) {
    return expr instanceof Literal literal && Boolean.TRUE.equals(literal.value());
  }

  /** Pairs two lists of columns so that NULL matches NULL. */
  public static Expr notDistinct(List<Column> left, List<Column> right) {
    List<Expr> pairs = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      pairs.add(test(Function.IS_NOT_DISTINCT_FROM, Expr.of(left.get(i)), Expr.of(right.get(i))));
    }
    return and(pairs);
  }

  /** The expressions directly inside this one. A subquery's plan is not among them. */
  public static List<Expr> children(Expr expr) {
    return switch (expr) {
      case Call call -> call.arguments();
      case Any any -> List.of(any.test());
      case ColumnRef _, Literal _, ScalarSubquery _, Exists _ -> List.of();
    };
  }

  private static Expr mapChildren(Expr expr, UnaryOperator<Expr> change) {
    return switch (expr) {
      case Call call -> call.withArguments(call.arguments().stream().map(change).toList());
      case Any any -> new Any(any.plan(), change.apply(any.test()), any.span());
      case ColumnRef _, Literal _, ScalarSubquery _, Exists _ -> expr;
    };
  }

  /** Changes every part of an expression, from the leaves up. */
  public static Expr transform(Expr expr, UnaryOperator<Expr> change) {
    return change.apply(mapChildren(expr, child -> transform(child, change)));
  }

  public static boolean contains(Expr expr, Predicate<Expr> sought) {
    if (sought.test(expr)) {
      return true;
    }
    for (Expr child : children(expr)) {
      if (contains(child, sought)) {
        return true;
      }
    }
    return false;
  }

  public static boolean hasSubquery(Expr expr) {
    return contains(expr, Subquery.class::isInstance);
  }

  /** The columns that an expression reads, those that its subqueries read from outside included. */
  public static Set<Column> columns(Expr expr) {
    Set<Column> columns = new LinkedHashSet<>();
    addColumns(expr, columns);
    return columns;
  }

  static void addColumns(Expr expr, Set<Column> into) {
    if (expr instanceof ColumnRef ref) {
      into.add(ref.column());
    }
    children(expr).forEach(child -> addColumns(child, into));
    if (expr instanceof Subquery subquery) {
      into.addAll(Plans.outerColumns(subquery.plan()));
      subquery.plan().columns().forEach(into::remove);
    }
  }

  public static boolean reads(Expr expr, Collection<Column> columns) {
    return !Collections.disjoint(columns, columns(expr));
  }

  /** Reads other columns in place of these. Subqueries must have become joins. */
  public static Expr rename(Expr expr, Map<Column, Column> renames) {
    return transform(
        expr,
        part ->
            part instanceof ColumnRef(Column column, Span span)
                ? new ColumnRef(renames.getOrDefault(column, column), span)
                : part);
  }

  /** A form that is equal for two expressions that differ only in where they were written. */
  public static Expr withoutSpans(Expr expr) {
    return transform(
        expr,
        part ->
            switch (part) {
              case ColumnRef ref -> Expr.of(ref.column());
              case Literal literal -> new Literal(literal.value(), literal.type(), Span.NONE);
              case Call call -> new Call(call.function(), call.arguments(), call.type(), Span.NONE);
              case Subquery _ -> part;
            });
  }
}
