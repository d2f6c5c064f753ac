package planwalk.planner.change;

import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Fragment;
import planwalk.planner.sql.typing.InsertTarget;

/** A table's checks and defaults, which are kept as SQL and evaluated by small queries. */
final class StoredExpressions {
  private final Transaction work;
  private final Table table;

  StoredExpressions(Transaction work, Table table) {
    // What a constraint means must not depend on a setting, such as the semantics of IN.
    this.work = work.with(Settings.DEFAULTS);
    this.table = table;
  }

  /** The text to keep for a check, once it is known to be a condition on the table's rows. */
  String asCheck(Fragment condition) {
    refuseSubquery(condition, "a check constraint");
    work.bind(allRows().sql("WHERE").bracketed(condition).query());
    return condition.text();
  }

  /** The text to keep for a default, once it is known to suit its column. */
  String asDefault(Fragment value, int column) {
    refuseSubquery(value, "a DEFAULT expression");
    work.bindRowsFor(target(column), work.splice().sql("VALUES").bracketed(value).query());
    return value.text();
  }

  /** The first of some rows for which a check is FALSE, or no row. */
  Page violation(Constraint.Check check, Page rows) {
    Transaction overRows = work.seeing(Table.empty(table.name(), table.fields()).append(rows));
    Splice query = allRows().sql("WHERE NOT").bracketed(check.condition()).sql("LIMIT 1");
    return overRows.rows(overRows.bind(query.query()));
  }

  /** The SQL that the keyword DEFAULT stands for. */
  String defaultSql(int column) {
    return table.definition().defaults().getOrDefault(column, "NULL");
  }

  /** A column's default, evaluated for each of some rows. */
  Vector defaults(int column, int rows) {
    if (!table.definition().defaults().containsKey(column)) {
      return Vector.constant(table.fields().get(column).type(), null, rows);
    }
    Splice query =
        work.splice()
            .sql("SELECT")
            .bracketed(defaultSql(column))
            .sql("FROM generate_series(1, " + rows + ")");
    return work.rows(work.bindRowsFor(target(column), query.query())).column(0);
  }

  private Splice allRows() {
    return work.splice().sql("SELECT * FROM").name(table.name());
  }

  private InsertTarget target(int column) {
    return new InsertTarget(List.of(table.fields().get(column)), true);
  }

  private static void refuseSubquery(Fragment expression, String place) {
    Token before = expression.tokens().getFirst();
    for (Token token : expression.tokens()) {
      if (token.isAny("select", "table") || (token.is("values") && before.is("("))) {
        throw SqlException.unsupported("a subquery in " + place).at(token.span());
      }
      before = token;
    }
  }
}
