package planwalk.visualizer.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class StepBarsTest {
  @Test
  void theBarsAreTheRowsThatEachPlanReads() {
    Timeline timeline =
        Timelines.of(
            "university",
            "SELECT (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id) FROM student s");
    StepBars unmeasured = StepBars.of(timeline.walk().planning());
    StepBars bars = measured(timeline);

    assertThat(StepBars.isQuick(timeline.walk())).isTrue();
    assertThat(unmeasured.number(0)).isEmpty();
    assertThat(unmeasured.verdict()).isEmpty();
    // The 24 students, and the 18 enrolments for each.
    assertThat(bars.number(0)).isEqualTo("456");
    assertThat(bars.share(0)).isEqualTo(1);
    assertThat(bars.share(bars.size() - 1))
        .isEqualTo(timeline.walk().outcome().counters().rowsRead() / 456.0);
    assertThat(bars.verdict().orElseThrow().text())
        .isEqualTo("✓ Every step returns the same 24 rows");
  }

  @Test
  void plansThatFailAreNotSaidToReturnRows() {
    StepBars bars =
        measured(
            Timelines.of("university", "SELECT (SELECT e.course_id FROM enrolled e) FROM student"));

    assertThat(bars.number(0)).isEqualTo("fails");
    assertThat(bars.verdict().orElseThrow().text()).isEqualTo("✓ Every step raises the same error");
  }

  @Test
  void aSubqueryForEachOfManyRowsWaitsToBeAskedFor() {
    Timeline timeline =
        Timelines.of(
            "university",
            """
            CREATE TABLE big AS SELECT k FROM generate_series(1, 5000) g(k);
            SELECT count(*) FROM big a WHERE EXISTS (SELECT 1 FROM big b WHERE b.k = a.k)
            """);

    assertThat(StepBars.isQuick(timeline.walk())).isFalse();
  }

  private static StepBars measured(Timeline timeline) {
    StepBars bars = StepBars.of(timeline.walk().planning());
    for (int step = 0; step < bars.size(); step++) {
      bars = bars.with(step, StepBars.measure(timeline.inspector(), step, new Cancellation()));
    }
    return bars;
  }
}
