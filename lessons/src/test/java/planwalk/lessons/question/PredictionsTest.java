package planwalk.lessons.question;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.JOIN;
import static planwalk.lessons.Lessons.NEVER;
import static planwalk.lessons.Lessons.NOT_IN;
import static planwalk.lessons.Lessons.problem;

import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.lessons.stage.Spot;

/** Every expected answer here was worked out by hand from the university's rows. */
class PredictionsTest {
  private static final String HASH = "SET join_strategy = hash; ";
  private static final String DEPARTMENTS =
      "SELECT s.name, d.name FROM student s LEFT JOIN department d ON s.dept_id = d.id";
  private static final String MARKS =
      "SELECT name, id IN (SELECT student_id FROM enrolled) FROM student";
  private static final String BLOCKS = "SET join_strategy = block_nested_loop; " + JOIN;
  private static final String SORT =
      "SET buffer_pages = 3; SELECT name FROM student ORDER BY name DESC";
  private static final String PER_ROW =
      "SELECT name FROM student s WHERE gpa > (SELECT avg(gpa) FROM student t WHERE t.dept_id = s.dept_id)";

  static Stream<Arguments> answers() {
    String indexed = "CREATE INDEX ON student (id); SET join_strategy = index_nested_loop; " + JOIN;
    String shuffled = "SET workers = 3; SET join_distribution = shuffle; " + JOIN;
    return Stream.of(
        Arguments.of(HASH + DEPARTMENTS, "slot\nat: probe with Kofi", "1"),
        Arguments.of(HASH + DEPARTMENTS, "output\nat: decision with Finn", "padded"),
        Arguments.of(HASH + DEPARTMENTS, "output\nat: decision with Ada", "pairs"),
        Arguments.of(
            "SET join_strategy = grace_hash; " + JOIN,
            "partition\nat: partitioned row with key 14",
            "2"),
        Arguments.of("SET join_strategy = grace_hash; " + JOIN, "partitions", "4"),
        Arguments.of(
            "SET join_strategy = grace_hash; SET buffer_pages = 8; " + JOIN, "page writes", "18"),
        Arguments.of(indexed, "page\nat: index lookup with key 10", "3"),
        Arguments.of(shuffled, "worker\nat: sent row with 99", "1"),
        Arguments.of(shuffled, "shuffles", "1"),
        Arguments.of(MARKS, "mark\nat: mark with Ada", "true"),
        Arguments.of(MARKS, "mark\nat: mark with Finn", "null"),
        Arguments.of(DEPARTMENTS, "algorithm", "hash"),
        Arguments.of("SET workers = 3; " + JOIN, "distribution", "shuffle"),
        Arguments.of(BLOCKS, "blocks", "2"),
        Arguments.of(BLOCKS, "page I/O", "22"),
        Arguments.of(JOIN, "rows", "17"),
        Arguments.of(JOIN + " WHERE s.year = 1", "rows\nof: student", "6"),
        Arguments.of("SELECT * FROM student", "estimated rows", "24"),
        Arguments.of(SORT, "sorted runs", "3"),
        Arguments.of(SORT, "passes", "3"),
        Arguments.of("SET decorrelate = off; " + PER_ROW, "subquery runs", "24"),
        Arguments.of(
            "SET buffer_pages = 3; SELECT * FROM generate_series(1, 9000) g(i) ORDER BY -i",
            "sorted runs",
            "1000"),
        Arguments.of(NOT_IN, "result", "no rows"),
        Arguments.of("SELECT (SELECT id FROM student)", "result", "error"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("answers")
  void theEngineKnowsTheAnswerAndWhereItShows(String sql, String ask, String expected) {
    Problem problem = problem(sql, "ask: " + ask);
    assertThat(problem.solution(NEVER)).isEqualTo(expected);
    assertThat(problem.judge(expected, NEVER).right()).isTrue();
    Verdict wrong = problem.judge("77", NEVER);
    assertThat(wrong.right()).isFalse();
    assertThat(wrong.proof().orElseThrow().spot()).isNotEqualTo(problem.start().spot());
  }

  @Test
  void eachSeedAsksAboutItsOwnRowJustBeforeItsMove() {
    List<Problem> problems =
        LongStream.range(0, 8)
            .mapToObj(seed -> problem(HASH + DEPARTMENTS, "ask: slot", seed))
            .toList();
    assertThat(problems.stream().map(Problem::given).distinct().count()).isGreaterThan(4);
    for (Problem problem : problems) {
      int key = Integer.parseInt(problem.given().replaceFirst(".*key is (\\d+).*", "$1"));
      assertThat(problem.solution(NEVER)).isEqualTo(Integer.toString(key % 4));
      assertThat(problem.start().spot())
          .isEqualTo(new Spot.Before(problem.judge("", NEVER).proof().orElseThrow().spot()));
    }
  }

  @Test
  void aMergeTakesTheRunWhoseNextRowSortsFirst() {
    for (int seed = 0; seed < 12; seed++) {
      Problem problem = problem(SORT, "ask: run", seed);
      String greatest =
          ((Form.Pick) problem.form())
              .options().stream()
                  .map(Form.Option::label)
                  .max(Comparator.naturalOrder())
                  .orElseThrow();
      assertThat(problem.inWords(problem.solution(NEVER))).isEqualTo(greatest);
    }
  }

  @Test
  void aMergeIsNotAskedAboutAtATie() {
    String sql = "SET buffer_pages = 3; SELECT name, year FROM student ORDER BY year";
    for (int seed = 0; seed < 6; seed++) {
      Form.Pick pick = (Form.Pick) problem(sql, "ask: run", seed).form();
      assertThat(pick.options().stream().map(it -> it.label().replaceAll("\\D", "")))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void randomDataFollowsTheSeed() {
    String sql = "CREATE TABLE t AS SELECT floor(random() * 1e9) AS n; SELECT n FROM t";
    assertThat(problem(sql, "ask: result", 1).solution(NEVER))
        .isEqualTo(problem(sql, "ask: result", 1).solution(NEVER))
        .isNotEqualTo(problem(sql, "ask: result", 2).solution(NEVER));
  }

  @Test
  void aResultMayBeTypedInAnyOrderAndRounded() {
    Problem problem =
        problem("SELECT year, avg(gpa) FROM student WHERE year > 2 GROUP BY year", "ask: result");
    assertThat(problem.judge("4, 3.44\n\n(3,3.55)", NEVER).right()).isTrue();
    assertThat(List.of("4, 3.44", "4, 3.4\n3, 3.55", "4, 3.44\n3, 3.55\n3, 3.55", "no rows", ""))
        .noneMatch(answer -> problem.judge(answer, NEVER).right());
  }

  @Test
  void aRoundedValueThatFitsTwoRowsIsLeftForTheOneThatNeedsIt() {
    Problem problem = problem("VALUES (1.004), (1.001)", "ask: result");
    assertThat(problem.judge("1.00\n1.004", NEVER).right()).isTrue();
  }

  @Test
  void aWrongOrderShowsTheFirstStepThatIsOutOfPlace() {
    Problem problem = problem(PER_ROW, "ask: order");
    List<String> rules = problem.solution(NEVER).lines().toList();
    assertThat(rules).startsWith("SubqueryToDependentJoin", "ComputeDomain", "PastAggregate");
    assertThat(((Form.Order) problem.form()).options().stream().map(Form.Option::id).toList())
        .isNotEqualTo(rules)
        .containsExactlyInAnyOrderElementsOf(rules);
    Verdict verdict = problem.judge("SubqueryToDependentJoin\nPastAggregate\nComputeDomain", NEVER);
    assertThat(verdict.right()).isFalse();
    assertThat(verdict.proof().orElseThrow().spot()).isEqualTo(new Spot.Rewrite(2));
  }
}
