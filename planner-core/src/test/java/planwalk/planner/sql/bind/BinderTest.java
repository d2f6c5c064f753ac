package planwalk.planner.sql.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.sql.TokenCursor;

/** The shape of the plan as written, and the text that each part of it points at. */
class BinderTest {
  private static final LocalDateTime NOW = LocalDateTime.of(2020, 1, 31, 10, 0);
  private static final Catalog CATALOG =
      new Catalog(
          List.of(
              Table.empty("t", List.of(new Field("k", Type.INTEGER), new Field("s", Type.TEXT)))));

  @Test
  void aCancelStopsTheParser() {
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();
    assertThatThrownBy(
            () -> Binder.bind(new TokenCursor("SELECT 1 +", 0), CATALOG, NOW, cancellation))
        .hasMessageContaining("canceling statement");
  }

  @Test
  void everyClauseHasItsText() {
    String sql =
        """
        WITH w AS (VALUES (1), (2)) SELECT DISTINCT t.k, (count(*)) FROM t LEFT JOIN w x ON (true), \
        LATERAL (SELECT t.k) l WHERE (t.k > 1) GROUP BY t.k HAVING t.k < 9 ORDER BY 1 DESC LIMIT 2""";
    assertThat(nodes(sql))
        .containsExactly(
            "With: w AS (VALUES (1), (2))",
            "Values: VALUES (1), (2)",
            "Limit: LIMIT 2",
            "Sort: ORDER BY 1 DESC",
            "Aggregate: SELECT DISTINCT t.k, (count(*))",
            "Project: SELECT DISTINCT t.k, (count(*))",
            "Filter: HAVING t.k < 9",
            "Aggregate: GROUP BY t.k",
            "Filter: WHERE (t.k > 1)",
            "DependentJoin: t LEFT JOIN w x ON (true), LATERAL (SELECT t.k) l",
            "Join: t LEFT JOIN w x ON (true)",
            "Scan: t",
            "SharedScan: w x",
            "Project: SELECT t.k",
            "Values: SELECT t.k");
  }

  @Test
  void joinsAndSetOperationsCoverTheirBrackets() {
    assertThat(
            nodes(
                "(SELECT k FROM (SELECT 1 k) d JOIN t USING (k) LIMIT 1) UNION ALL SELECT 2 WHERE true"))
        .contains(
            "SetOperation: (SELECT k FROM (SELECT 1 k) d JOIN t USING (k) LIMIT 1) UNION ALL SELECT 2 WHERE true",
            "Join: (SELECT 1 k) d JOIN t USING (k)",
            "Project: SELECT 2");
  }

  @Test
  void everyExpressionHasItsText() {
    List<String> items =
        List.of(
            "k IN (SELECT k FROM t)",
            "k NOT IN (1, (2))",
            "(k, k) > ALL (SELECT 1, 2)",
            "NOT EXISTS (SELECT 1)",
            "(SELECT max(k) FROM t)",
            "(k + 1) * (k - 1)",
            "s || (k) + 1",
            "(k)::numeric(4, 1)",
            "CAST(k AS text)",
            "INTERVAL '1' DAY",
            "current_date",
            "trim(LEADING 'x' FROM s)",
            "CASE k WHEN 1 THEN 2 END",
            "k BETWEEN 1 AND (2)",
            "s NOT LIKE 'a' ESCAPE '!'",
            "k ISNULL",
            "-1",
            "t.\"k\"");
    String sql = "SELECT " + String.join(" /* next */ ,\n", items) + " FROM t";
    assertThat(Plans.expressions(bind(sql).plan()))
        .extracting(expr -> text(sql, expr.span()))
        .containsExactlyElementsOf(items);
  }

  @Test
  void theOperandsOfARegroupedRunHaveTheirText() {
    String sql = "SELECT (s) || k + (1) FROM t";
    Expr concatenation = Plans.expressions(bind(sql).plan()).getFirst();
    assertThat(Exprs.children(concatenation))
        .extracting(expr -> text(sql, expr.span()))
        .containsExactly("s", "k + (1)");
  }

  @Test
  void aBareColumnKeepsItsIdOnce() {
    BoundQuery query = bind("SELECT k, k, (SELECT k) FROM t");
    Plan.Project project = (Plan.Project) query.plan();
    Column k = project.input().columns().getFirst();
    assertThat(query.columns()).startsWith(k).doesNotHaveDuplicates();
    assertThat(((Expr.ScalarSubquery) project.items().getLast().value()).column()).isNotEqualTo(k);
  }

  @Test
  void aColumnIsLabelledAsTheUserWritesIt() {
    assertThat(bind("SELECT k FROM t").columns()).extracting(Column::label).containsExactly("k");
    assertThat(bind("SELECT t.k FROM t").columns())
        .extracting(Column::label)
        .containsExactly("t.k");
    assertThat(bind("SELECT k FROM t u").columns())
        .extracting(Column::label)
        .containsExactly("u.k");
  }

  @Test
  void theClockIsReadOnce() {
    assertThat(Plans.expressions(bind("SELECT now(), localtimestamp, current_date").plan()))
        .extracting(expr -> ((Expr.Literal) expr).value())
        .containsExactly(NOW, NOW, NOW.toLocalDate());
  }

  private static BoundQuery bind(String sql) {
    return Binder.bind(new TokenCursor(sql, 0), CATALOG, NOW, new Cancellation());
  }

  private static Stream<String> nodes(String sql) {
    return Plans.nodes(bind(sql).plan())
        .map(node -> node.getClass().getSimpleName() + ": " + text(sql, node.span()));
  }

  private static String text(String sql, Span span) {
    return sql.substring(span.start(), span.end());
  }
}
