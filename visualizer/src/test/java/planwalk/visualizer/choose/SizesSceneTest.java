package planwalk.visualizer.choose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.walk.Choice;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class SizesSceneTest {
  private static final Moment SIZES = new Moment(Stage.CHOOSE, 1);

  @Test
  void theSelectedEstimateOpensToItsAssumptionAndItsShadedHistogram() {
    Timeline timeline =
        Timelines.of(
            "university",
            "SELECT * FROM student s JOIN enrolled e ON e.student_id = s.id WHERE s.year > 2");

    assertThat(opened(timeline, "Filter").texts())
        .anyMatch(text -> text.endsWith("of 24 pass s.year > 2"))
        .noneMatch(text -> text.contains("foreign key"));
    assertThat(opened(timeline, "Join").texts())
        .anyMatch(text -> text.startsWith("e.student_id is a foreign key"))
        .contains("e.student_id", "s.id", "NULL");
  }

  @Test
  void theFirstEstimateThatIsFarOutIsOpenAndNarrated() {
    Timeline timeline =
        Timelines.of(
            "flights",
            """
            SELECT count(*) FROM flights f JOIN planes p USING (tailnum)
            WHERE f.carrier = 'EV' AND p.manufacturer = 'BOEING'""");

    assertThat(timeline.caption(SIZES).narration().text())
        .contains("the Join", "gave none", "what the filters leave of f.tailnum and p.tailnum");
    assertThat(timeline.scene(SIZES, 860, 440).texts())
        .anyMatch(text -> text.startsWith("f.tailnum has 3,148 distinct values"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 1",
        "SELECT * FROM weather WHERE time_hour < '2013-01-09' AND pressure > 1020.5 LIMIT 3",
        "SELECT * FROM planes WHERE speed IS NULL OR type LIKE 'R%' ORDER BY year",
        "SELECT * FROM airports WHERE lat > 50 AND faa NOT IN (SELECT dest FROM flights)",
        "SELECT tz, dst, count(*) FROM airports a FULL JOIN airlines l ON l.name < a.name GROUP BY 1, 2",
        """
        SET buffer_pages = 4; SET rows_per_page = 50;
        SELECT count(*) FROM planes a, planes b, planes c, planes d, airlines e, airlines f
        WHERE a.tailnum = b.tailnum AND b.tailnum = c.tailnum AND c.tailnum = d.tailnum
          AND a.seats > 9 AND b.year > 1970 AND c.engines = 2 AND e.carrier = f.carrier""",
      })
  void everyEstimateAndEveryCostIsLegible(String sql) {
    Timeline timeline = Timelines.of("flights", sql);
    for (Choice.SizeEstimate estimate : estimates(timeline)) {
      Scene scene = timeline.picture(SIZES, estimate.nodeId()).at(860, 440);
      assertThat(Legibility.problems(scene)).as(estimate.label()).isEmpty();
    }
    for (Moment moment : Timelines.moments(timeline, Stage.CHOOSE)) {
      assertThat(Legibility.problems(timeline.scene(moment, 860, 440))).as("%s", moment).isEmpty();
    }
  }

  private static Scene opened(Timeline timeline, String label) {
    Choice.SizeEstimate estimate =
        estimates(timeline).stream().filter(it -> it.label().equals(label)).findAny().orElseThrow();
    return timeline.picture(SIZES, estimate.nodeId()).at(860, 440);
  }

  private static List<Choice.SizeEstimate> estimates(Timeline timeline) {
    return ((Choice.Sizes) timeline.walk().planning().choices().getFirst()).estimates();
  }
}
