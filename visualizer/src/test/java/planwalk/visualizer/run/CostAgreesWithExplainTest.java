package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.explain.NodePages;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

/** The Run stage shares pages out by events, and EXPLAIN by each node's counter. */
class CostAgreesWithExplainTest {
  private static final String QUERY =
      """
      SELECT s.name, c.title, count(*)
      FROM student s JOIN enrolled e ON e.student_id = s.id JOIN course c ON c.id = e.course_id
      WHERE s.year > 1 GROUP BY 1, 2 ORDER BY 3""";

  @ParameterizedTest
  @ValueSource(
      strings = {"block_nested_loop", "index_nested_loop", "sort_merge", "hash", "grace_hash"})
  void bothCountTheSamePagesForEachOperator(String strategy) {
    Timeline timeline =
        Timelines.of(
            "university",
            "CREATE INDEX ON course (id); SET buffer_pages = 3; SET join_strategy = %s; %s"
                .formatted(strategy, QUERY));
    Walk walk = timeline.walk();
    NodePages pages =
        new NodePages(
            walk.planning().physical(), walk.outcome().counters(), walk.settings().runOptions());
    List<Moment> bills =
        Timelines.moments(timeline, Stage.RUN).stream()
            .filter(moment -> timeline.caption(moment).title().startsWith("Cost: "))
            .toList();

    assertThat(bills).hasSizeGreaterThan(2);
    for (Moment bill : bills) {
      assertThat(pages.of(timeline.caption(bill).nodeId()))
          .as(timeline.caption(bill).title())
          .contains(timeline.tally(bill).orElseThrow().counted());
    }
  }
}
