package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.error.SqlException;
import planwalk.planner.settings.Settings;

/** A large statement within the limits runs, and one past them is refused by a limit's name. */
class LimitsTest {
  private final TestSession test = TestSession.withTables(Settings.DEFAULTS);

  /** A query that gives the one value 3 at any size, and a size that is allowed. */
  record Shape(String name, int allowed, IntFunction<String> query) {
    @Override
    public String toString() {
      return name;
    }
  }

  static List<Shape> shapes() {
    String from = " FROM c WHERE k = 3";
    return List.of(
        new Shape("brackets", 100, n -> "SELECT " + "(".repeat(n) + "k" + ")".repeat(n) + from),
        new Shape("calls", 100, n -> "SELECT " + "abs(".repeat(n) + "k" + ")".repeat(n) + from),
        new Shape(
            "CASE",
            100,
            n -> "SELECT " + "CASE WHEN z > 0 THEN ".repeat(n) + "k" + " END".repeat(n) + from),
        new Shape(
            "subqueries", 40, n -> "SELECT " + "(SELECT ".repeat(n) + "k" + ")".repeat(n) + from),
        new Shape(
            "derived tables",
            100,
            n -> "SELECT k FROM (".repeat(n) + "SELECT k" + from + ") t".repeat(n)),
        new Shape("sums", 290, n -> "SELECT k" + " + 0".repeat(n) + from),
        new Shape("casts", 290, n -> "SELECT k" + "::int".repeat(n) + from),
        new Shape("NOT", 290, n -> "SELECT k FROM c WHERE" + " NOT".repeat(n) + " k = 3"),
        new Shape("OR", 2_000, n -> "SELECT k" + from + " OR k = 9".repeat(n)),
        new Shape("AND", 2_000, n -> "SELECT k" + from + " AND k < 9".repeat(n)),
        new Shape(
            "branches",
            2_000,
            n -> "SELECT CASE" + " WHEN k = 9 THEN 9".repeat(n) + " ELSE k END" + from),
        new Shape(
            "windows",
            100,
            n ->
                IntStream.range(0, n)
                    .mapToObj(i -> " + 0 * rank() OVER (ORDER BY k + " + i + ")")
                    .collect(Collectors.joining("", "SELECT k", from))),
        new Shape(
            "CUBE",
            12,
            n -> "SELECT DISTINCT max(k)" + from + " GROUP BY CUBE (z" + ", z".repeat(n - 1) + ")"),
        new Shape(
            "joins",
            210,
            n ->
                IntStream.range(0, n)
                    .mapToObj(i -> " JOIN (SELECT 3 AS k) t" + i + " USING (k)")
                    .collect(Collectors.joining("", "SELECT k FROM c", ""))),
        new Shape("UNION", 490, n -> "SELECT 3" + " UNION SELECT 3".repeat(n)),
        new Shape(
            "BETWEEN",
            4,
            n ->
                "SELECT k FROM c WHERE "
                    + "(".repeat(n)
                    + "k = 3"
                    + ") BETWEEN true AND true".repeat(n)));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void runsWithinTheLimits(Shape shape) {
    assertThat(test.rows(shape.query.apply(shape.allowed))).containsExactly("3");
  }

  @Test
  void longOrderedTextsAreNotRepeatedForEveryRow() {
    test.run("SET memory_limit = '8MB'; SET disk_limit = '8MB'");
    String query =
        "SELECT length(string_agg('ab', ',' ORDER BY n)), length(string_agg('c', '' ORDER BY -n)) FROM generate_series(1, 20000) AS n";
    assertThat(test.rows(query)).containsExactly("59999 | 20000");
  }

  @Test
  void aLimitEndsAnEndlessRecursion() {
    assertThat(
            test.rows(
                "WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) TABLE t LIMIT 2"))
        .containsExactly("1", "2");
  }

  @Test
  void aRegularExpressionMayNotBacktrackForEver() {
    assertThat(test.error("SELECT repeat('a', 60) ~ '(.*a){20}b'").state().code())
        .isEqualTo("54000");
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void isRefusedPastThem(Shape shape) {
    for (int size : List.of(10 * shape.allowed, 50_000)) {
      SqlException error = test.error(shape.query.apply(size));
      assertThat(error).hasMessageStartingWith("more than ");
      assertThat(error.state().code()).isEqualTo("54001");
    }
  }

  @Test
  void widthAndLengthAreBounded() {
    assertThat(test.error("SELECT 1" + ", 1".repeat(1_600))).hasMessage("more than 1,600 columns");
    assertThat(test.error("SELECT 1 IN (1" + ",1".repeat(500_000) + ")").state().code())
        .isEqualTo("54000");
  }
}
