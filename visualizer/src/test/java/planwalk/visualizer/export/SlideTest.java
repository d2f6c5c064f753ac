package planwalk.visualizer.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

/** Every Rewrite and Choose moment of small and large plans, in the window and on slides. */
class SlideTest {
  static Stream<Arguments> queries() {
    return Stream.of(
        Arguments.of("university", "SELECT 1"),
        Arguments.of("university", Timelines.MARK_JOIN),
        Arguments.of(
            "university",
            """
            SET semantics = spark; SET join_strategy = sort_merge;
            WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 4)
            SELECT rank() OVER (PARTITION BY n ORDER BY gpa), id IN (SELECT student_id FROM enrolled)
            FROM r JOIN student ON year = n
            """),
        Arguments.of(
            "university",
            "SELECT 1 FROM student s, enrolled e, course c WHERE e.student_id = s.id AND e.course_id = c.id AND c.credits = 4"),
        Arguments.of(
            "university",
            "SELECT 1 / (s.id - 3) FROM student s JOIN course c ON c.credits < s.year"),
        Arguments.of(
            "university",
            """
            SELECT s.name FROM student s
            WHERE 2 > (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id
                       AND EXISTS (SELECT 1 FROM course c WHERE c.id = e.course_id AND c.credits > s.year))
              AND s.dept_id NOT IN (SELECT d.id FROM department d WHERE d.budget < s.gpa * 100000)
            """),
        Arguments.of(
            "university",
            "CREATE TABLE \"%1$s\" AS SELECT id AS \"%1$s\" FROM student; SELECT * FROM \"%1$s\" NATURAL JOIN \"%1$s\" b"
                .formatted("a long name ".repeat(5))),
        Arguments.of(
            "tpch",
            """
            SELECT n2.n_name, sum(l_extendedprice * (1 - l_discount))
            FROM part, supplier, lineitem, orders, customer, nation n1, nation n2, region
            WHERE p_partkey = l_partkey AND s_suppkey = l_suppkey AND l_orderkey = o_orderkey
              AND o_custkey = c_custkey AND c_nationkey = n1.n_nationkey
              AND n1.n_regionkey = r_regionkey AND r_name = 'ASIA' AND s_nationkey = n2.n_nationkey
              AND p_retailprice > (SELECT avg(ps_supplycost) FROM partsupp WHERE ps_partkey = p_partkey)
            GROUP BY n2.n_name ORDER BY 2 DESC LIMIT 5
            """));
  }

  @ParameterizedTest
  @MethodSource("queries")
  void nothingOverlapsIsClippedOrIsTooSmall(String dataset, String sql) {
    Timeline timeline = Timelines.of(dataset, sql);
    List<Moment> moments = new ArrayList<>(Timelines.moments(timeline, Stage.REWRITE));
    moments.addAll(Timelines.moments(timeline, Stage.CHOOSE));
    moments.add(timeline.last());

    for (Moment moment : moments) {
      Scene main = timeline.scene(moment, 860, 440);
      Scene whole = timeline.scene(moment, main.wholeWidth(), main.wholeHeight());
      assertThat(whole.texts())
          .as("%s, shown whole", moment)
          .noneMatch(text -> text.matches("… \\d+ more"));
      Exhibit exhibit = timeline.exhibit(moment, Notation.TREE);
      List<Scene> scenes =
          List.of(
              main,
              whole,
              Gauges.planAt(timeline, moment, Shape.NO_NODE).at(350, 260),
              Frame.of(timeline, moment, exhibit).scene(new SlideSize(1280, 720)),
              Frame.of(timeline, moment, exhibit).scene(SlideSize.DEFAULT));
      List<Scene> all = new ArrayList<>(scenes);
      List<Notation> written =
          moment.stage() == Stage.REWRITE ? List.of(Notation.ALGEBRA, Notation.SQL) : List.of();
      for (Notation notation : written) {
        Picture picture = timeline.picture(moment, notation, exhibit.caption().nodeId());
        Scene small = picture.at(860, 440);
        Scene unfolded = picture.at(small.wholeWidth(), small.wholeHeight());
        assertThat(unfolded.texts()).noneMatch(text -> text.endsWith("more lines"));
        all.addAll(List.of(small, unfolded));
      }
      for (Scene scene : all) {
        assertThat(scene.texts()).isNotEmpty();
        assertThat(Legibility.problems(scene))
            .as("%s at %s by %s", moment, scene.width(), scene.height())
            .isEmpty();
      }
    }
  }
}
