package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.List;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Binding;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.print.Doc;

/** Writes the subqueries in one block's expressions. */
final class SubquerySql {
  private final Block outer;
  private final int node;

  SubquerySql(Block outer, int node) {
    this.outer = outer;
    this.node = node;
  }

  Term term(Expr.Subquery subquery) {
    return switch (subquery) {
      case Expr.ScalarSubquery it -> scalar(it);
      case Expr.Exists it -> Term.atom(keyword("EXISTS "), query(it.plan(), List.of()));
      case Expr.Any it -> any(it);
    };
  }

  private Term scalar(Expr.ScalarSubquery subquery) {
    if (outer.scope.dialect() != Dialect.POSTGRES && !Keys.hasAtMostOneRow(subquery.plan())) {
      outer.scope.printing().note("%s may fail on a subquery's second row even if no row asks.");
    }
    return Term.atom(query(subquery.plan(), List.of(subquery.column())));
  }

  private Term any(Expr.Any any) {
    Dialect dialect = outer.scope.dialect();
    List<Column> inner = any.plan().columns();
    if (dialect != Dialect.SPARK
        && any.test() instanceof Expr.Call test
        && test.function().isComparison()) {
      if (!Exprs.reads(test.argument(0), inner)) {
        return quantified(test.argument(0), test.function(), selecting(any, test.argument(1)));
      } else if (!Exprs.reads(test.argument(1), inner)) {
        return quantified(
            test.argument(1), test.function().flipped(), selecting(any, test.argument(0)));
      }
    }
    // TRUE IN is a three-valued OR of what the subquery selects.
    return dialect == Dialect.POSTGRES
        ? quantified(Expr.TRUE, Function.EQUAL, selecting(any, any.test()))
        : new ExprSql(outer, node).term(byExistence(any));
  }

  private Term quantified(Expr sought, Function operator, Doc rows) {
    Term left = new ExprSql(outer, node).loose(sought);
    if (operator == Function.EQUAL) {
      return ExprSql.negatable(left, "IN", rows);
    }
    Doc operand = left.above(Binding.COMPARISON);
    return new Term(
        Doc.of(operand, text(" " + operator.spelling()), keyword(" ANY "), rows),
        Binding.COMPARISON,
        Doc.of(operand, text(" " + operator.negated().spelling()), keyword(" ALL "), rows));
  }

  /** Spark's IN may give FALSE in place of NULL, and DuckDB can get TRUE NOT IN wrong. */
  private Expr byExistence(Expr.Any any) {
    List<Expr> branches =
        List.of(
            exists(any, any.test()),
            Expr.TRUE,
            exists(any, Exprs.test(Function.IS_NULL, any.test())),
            new Expr.Literal(null, Type.BOOLEAN, Span.NONE),
            Expr.FALSE);
    return new Expr.Call(Function.CASE, branches, Type.BOOLEAN, any.span());
  }

  private Expr exists(Expr.Any any, Expr condition) {
    return new Expr.Exists(new Plan.Filter(node, any.span(), any.plan(), condition), any.span());
  }

  private Doc selecting(Expr.Any any, Expr value) {
    if (value instanceof Expr.ColumnRef ref && any.plan().columns().contains(ref.column())) {
      return query(any.plan(), List.of(ref.column()));
    }
    Column column = outer.scope.printing().column("value", value.type());
    Plan plan = new Plan.Project(node, any.span(), any.plan(), List.of(new Item(column, value)));
    return query(plan, List.of(column));
  }

  private Doc query(Plan plan, List<Column> columns) {
    Scope scope = outer.scope.inner(outer.values);
    Block block = scope.apart(() -> PlanSql.block(plan, Set.copyOf(columns), scope));
    return scope.withDefinitions(Select.of(block, columns, List.of(), false)).asBlock();
  }
}
