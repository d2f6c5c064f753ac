package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.type.Field;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.print.Doc;

/** Writes tables, VALUES and series. */
final class LeafSql {
  private LeafSql() {}

  static Block scan(Plan.Scan scan, Scope scope) {
    List<Field> fields = scan.table().fields();
    String alias = Column.qualifierOf(scan.columns(), scan.alias());
    return Block.named(scope, scan.table().name(), alias, scan.id())
        .giving(scan.columns(), scan.positions().stream().map(i -> fields.get(i).name()).toList());
  }

  static Block values(Plan.Values plan, Scope scope) {
    Block block = new Block(scope, plan.id());
    ExprSql sql = new ExprSql(block, plan.id());
    List<Column> columns = plan.columns();
    if (plan.rows().size() <= 1) {
      for (int i = 0; i < columns.size(); i++) {
        Expr absent = new Expr.Literal(null, columns.get(i).type(), Span.NONE);
        Expr value = plan.rows().isEmpty() ? absent : plan.rows().getFirst().get(i);
        block.values.put(columns.get(i), sql.value(value));
      }
      return plan.rows().isEmpty() ? PlanSql.filter(block, Expr.FALSE, Set.of(), plan.id()) : block;
    }
    if (scope.dialect() == Dialect.SPARK && !isConstant(plan)) {
      throw scope.dialect().lacks("VALUES with a subquery or an outer column", plan.span());
    }
    List<Doc> rows =
        plan.rows().stream()
            .map(row -> (row.isEmpty() ? text("1") : Term.list(sql.terms(row))).bracketed())
            .toList();
    return relation(plan, Doc.of(keyword("VALUES "), Doc.commas(rows)).asBlock(), "v", scope);
  }

  static Block series(Plan.Series plan, Scope scope) {
    ExprSql sql = new ExprSql(new Block(scope, plan.id()), plan.id());
    Long step = Exprs.integer(plan.step()).orElse(null);
    List<Term> bounds = sql.terms(List.of(plan.start(), plan.stop(), plan.step()));
    Term call;
    if (scope.dialect() != Dialect.SPARK) {
      call = Term.call("generate_series", bounds.subList(0, Objects.equals(step, 1L) ? 2 : 3));
    } else if (step != null && isConstant(plan)) {
      call = Term.fill(step > 0 ? "range($0, @1 + 1, $2)" : "range($0, @1 - 1, $2)", bounds);
    } else {
      throw scope.dialect().lacks("a series that is not constant", plan.span());
    }
    return relation(plan, call.doc(), "series", scope);
  }

  private static boolean isConstant(Plan plan) {
    return Plans.expressions(plan).stream()
        .allMatch(expr -> Exprs.columns(expr).isEmpty() && !Exprs.hasSubquery(expr));
  }

  private static Block relation(Plan plan, Doc rows, String alias, Scope scope) {
    List<String> names = Select.namesOf(plan.columns());
    Doc header = names.isEmpty() ? Doc.of() : scope.printing().names(names);
    return Block.aliased(scope, rows, Column.qualifierOf(plan.columns(), alias), header, plan.id())
        .giving(plan.columns(), names);
  }
}
