package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.story.Grain;

/** What a moment says to the controls and counters around its picture. */
class GaugesTest {
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id";

  @Test
  void steppingByPageStopsOnTheLastRowOfEachPage() {
    Watched run = Watched.university("SET join_strategy = hash; SET buffer_pages = 9; " + JOIN);

    List<Grain> probes =
        run.steps()
            .filter(step -> run.titles().get(step).startsWith("Probe"))
            .mapToObj(run.stage()::grain)
            .toList();
    assertThat(probes)
        .hasSize(24)
        .startsWith(Grain.PHASE, Grain.ROW, Grain.PAGE, Grain.ROW, Grain.ROW, Grain.PAGE);
  }

  @Test
  void thePipelineRunsFromTheTableBeingReadToWhereItsRowsComeToRest() {
    Watched run =
        Watched.university(
            """
            SET join_strategy = hash; SET buffer_pages = 20; SET join_order = as_written;
            SELECT count(*) FROM student s JOIN enrolled e ON e.student_id = s.id
            JOIN department d ON d.id = s.dept_id""");

    assertThat(pipeline(run, "Build department"))
        .containsExactlyInAnyOrder("Scan department", "Join");
    assertThat(pipeline(run, "Probe student"))
        .contains("Scan student", "Aggregate")
        .doesNotContain("Scan enrolled", "Scan department");
  }

  private static List<String> pipeline(Watched run, String title) {
    Outline plan = run.walk().planning().outline();
    return run.stage().pipeline(run.titles().indexOf(title)).stream()
        .map(id -> plan.find(id).orElseThrow().title().replaceFirst(" \\w$| ·.*", ""))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          block_nested_loop | TRUE             | 22 pages, just as the formula says.
          grace_hash        | TRUE             | 44 pages, not 42. The last page of a spill file
          block_nested_loop | e.grade % 9 = 99 | An estimate was wrong
          """)
  void theCostSaysWhyCountAndFormulaDiffer(String strategy, String condition, String words) {
    Watched run =
        Watched.university(
            "SET join_strategy = %s; %s WHERE %s".formatted(strategy, JOIN, condition));

    assertThat(run.cost()).contains(words);
  }

  @Test
  void theCountIsWholeWhereMostOfTheRunWentUnrecorded() {
    Watched run =
        Watched.university(
            """
            CREATE TABLE r (k int); INSERT INTO r SELECT n FROM generate_series(1, 1500) AS g(n);
            CREATE TABLE s (k int); INSERT INTO s SELECT n FROM generate_series(1, 3000) AS g(n);
            SET join_strategy = block_nested_loop; SET buffer_pages = 102; SET shortcuts = off;
            SELECT count(*) FROM r JOIN s ON r.k = s.k""");

    assertThat(run.titles()).contains("Fast forward");
    assertThat(run.cost()).isEqualTo("The count is 5,500 pages, just as the formula says.");
  }
}
