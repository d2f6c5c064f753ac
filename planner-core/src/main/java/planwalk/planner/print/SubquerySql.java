package planwalk.planner.print;

import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.List;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.print.Term.Binding;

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
      case Expr.ScalarSubquery it -> Term.atom(query(it.plan(), List.of(it.column())));
      case Expr.Exists it -> Term.atom(keyword("EXISTS "), query(it.plan(), List.of()));
      case Expr.Any it when outer.scope.dialect() == Dialect.SPARK ->
          new ExprSql(outer, node).term(byExistence(it));
      case Expr.Any it -> any(it);
    };
  }

  /** A test that is not one comparison is selected instead: TRUE IN is a three-valued OR. */
  private Term any(Expr.Any any) {
    if (!(any.test() instanceof Expr.Call test && test.function().isComparison())) {
      return ExprSql.negatable(Term.atom(keyword("TRUE")), "IN", selecting(any, any.test()));
    }
    List<Column> inner = any.plan().columns();
    int sought = Exprs.reads(test.argument(0), inner) ? 1 : 0;
    if (Exprs.reads(test.argument(sought), inner)) {
      return ExprSql.negatable(Term.atom(keyword("TRUE")), "IN", selecting(any, test));
    }
    Function operator = sought == 0 ? test.function() : test.function().flipped();
    Term left = new ExprSql(outer, node).loose(test.argument(sought));
    Doc rows = selecting(any, test.argument(1 - sought));
    if (operator == Function.EQUAL) {
      return ExprSql.negatable(left, "IN", rows);
    }
    Doc operand = left.above(Binding.COMPARISON);
    return new Term(
        Doc.of(operand, text(" " + operator.spelling()), keyword(" ANY "), rows),
        Binding.COMPARISON,
        Doc.of(operand, text(" " + operator.negated().spelling()), keyword(" ALL "), rows));
  }

  /** Spark has no ANY, and its IN may give FALSE in place of NULL. Its EXISTS is sound. */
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
