package planwalk.visualizer.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.datasets.Datasets;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.findings.Findings;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.lineage.Whereabouts;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class AnswersTest {
  private static final List<Rect> SIZES =
      List.of(new Rect(0, 0, 640, 300), new Rect(0, 0, 860, 420), new Rect(0, 0, 1400, 800));

  static Stream<String> queries() {
    return Stream.of(
        "SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)",
        "SELECT d.name, avg(gpa) FROM student JOIN department d ON d.id = dept_id GROUP BY 1 HAVING count(*) > 3",
        "SELECT * FROM student s FULL JOIN enrolled e ON student_id = id ORDER BY grade, id LIMIT 5",
        "SELECT * FROM student a, department, course WHERE a.name || repeat('long ', 40) > 'C' || repeat('text ', 40)",
        "SELECT name FROM student ORDER BY random()",
        "SELECT 1",
        Timelines.joinOf(12));
  }

  @ParameterizedTest
  @MethodSource("queries")
  void everyAnswerIsLegibleAndWholeAtTheSizeThatItAsksFor(String query) {
    Timeline timeline = Timelines.of("university", query);
    Walk walk = timeline.walk();
    Result result = walk.outcome().result();
    RowTracer tracer = new RowTracer(walk, new Cancellation());
    List<Exhibit> answers = new ArrayList<>();
    answers.add(Answers.findings(Findings.of(walk, new Cancellation()), timeline));
    answers.add(Answers.whyMissing(tracer.whyMissing(student(walk), 1), result));
    if (result.rowCount() > 0) {
      answers.add(Answers.whyHere(tracer.whyHere(0), result));
    }
    for (Exhibit answer : answers) {
      for (Rect size : SIZES) {
        Scene scene = answer.picture().at(size.width(), size.height());
        assertThat(Legibility.problems(scene))
            .as("%s at %s", answer.caption().title(), size)
            .isEmpty();
        Scene whole = answer.picture().at(scene.wholeWidth(), scene.wholeHeight());
        assertThat(whole.texts())
            .noneMatch(text -> text.matches("… \\d+ more (row|table|trail|finding)s?"));
      }
    }
  }

  @Test
  void aRowThatOnlyASubqueryBringsIsStillMissing() {
    Walk walk =
        Timelines.of(
                "university", "SELECT name FROM student WHERE gpa > (SELECT avg(gpa) FROM student)")
            .walk();
    Whereabouts found = new RowTracer(walk, new Cancellation()).whyMissing(student(walk), 3);
    Exhibit answer = Answers.whyMissing(found, walk.outcome().result());
    assertThat(answer.caption().title()).isEqualTo("Why is row 4 of student missing?");
    assertThat(answer.picture().at(1000, 700).texts())
        .contains("is FALSE", "✓ Result")
        .anyMatch(text -> text.startsWith("Subquery: "));
  }

  private static Table student(Walk walk) {
    return Plans.nodes(walk.planning().chosen().plan())
        .flatMap(node -> node instanceof Plan.Scan scan ? Stream.of(scan.table()) : Stream.empty())
        .filter(table -> table.name().equals("student"))
        .findFirst()
        .orElseGet(() -> Datasets.load("university").tables().getFirst());
  }
}
