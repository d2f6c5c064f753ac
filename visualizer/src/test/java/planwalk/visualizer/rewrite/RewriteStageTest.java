package planwalk.visualizer.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.RewriteStep;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Figure;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.Tween;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class RewriteStageTest {
  private static final Timeline COUNT =
      Timelines.of(
          "university",
          "SELECT s.name FROM student s WHERE 2 > (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id)");

  @Test
  void asWrittenTheSubqueryHangsOffItsFilterAndPointsAtTheTableThatItReads() {
    Scene scene = scene(0);

    assertThat(scene.texts()).contains("subquery", "reads s.id", "e.student_id = s.id");
    Outline student =
        COUNT
            .outline(COUNT.first())
            .nodes()
            .filter(node -> node.title().startsWith("Scan student"))
            .findFirst()
            .orElseThrow();
    Rect nearStudent = bounds(scene, "after/n" + student.id()).inset(-3, -3);
    assertThat(scene.shapes())
        .map(Shape::figure)
        .filteredOn(figure -> figure instanceof Line line && line.isArrow())
        .singleElement()
        .satisfies(
            arrow -> {
              var tip = ((Line) arrow).points().getLast();
              assertThat(nearStudent.contains(Rect.between(tip, tip))).isTrue();
            });
  }

  @Test
  void eachStepPicksOutExactlyTheNodesThatItChanged() {
    List<RewriteStep> steps = COUNT.walk().planning().steps();
    assertThat(steps).hasSizeGreaterThan(3);
    for (int i = 0; i < steps.size(); i++) {
      RewriteStep step = steps.get(i);

      List<Integer> heavy =
          scene(i + 1).shapes().stream()
              .filter(shape -> shape.figure() instanceof Box box && box.strokeWidth() >= 2)
              .map(Shape::nodeId)
              .toList();

      assertThat(heavy).as(step.title()).hasSameElementsAs(step.changed());
    }
  }

  @Test
  void theAfterTreeMorphsOutOfTheLastStepsByNodeId() {
    for (int step = 1; step < COUNT.length(Stage.REWRITE); step++) {
      RewriteStep rewrite = COUNT.walk().planning().steps().get(step - 1);
      Scene from = scene(step - 1);
      Scene to = scene(step);
      Scene halfway = new Tween(from, to).at(0.5);

      assertThat(
              rewrite.after().nodes().filter(node -> rewrite.before().find(node.id()).isPresent()))
          .map(node -> "after/n" + node.id())
          .isNotEmpty()
          .allSatisfy(
              key ->
                  assertThat(
                          bounds(halfway, key)
                              .center()
                              .distanceTo(
                                  bounds(from, key)
                                      .center()
                                      .towards(bounds(to, key).center(), 0.5)))
                      .isLessThan(0.01));
    }
  }

  @Test
  void theColoursOfTheRunAreNotUsedForAnythingElse() {
    List<Ink> reserved = List.of(Ink.BUILD, Ink.PROBE, Ink.NULL, Ink.MATCH);
    for (int step = 0; step < COUNT.length(Stage.REWRITE); step++) {
      assertThat(scene(step).shapes())
          .noneMatch(shape -> shape.figure() instanceof Box box && reserved.contains(box.stroke()));
    }
  }

  @Test
  void aWideTreeBorrowsRoomFromTheOtherRatherThanFold() {
    for (Moment moment : Timelines.moments(COUNT, Stage.REWRITE)) {
      assertThat(COUNT.scene(moment, 800, 460).isSummarised()).as("%s", moment).isFalse();
    }
  }

  @Test
  void aQueryWithNothingToRewriteSaysSo() {
    Timeline timeline = Timelines.of("university", "SELECT * FROM student");

    assertThat(timeline.length(Stage.REWRITE)).isEqualTo(1);
    assertThat(timeline.caption(timeline.first()).narration().text()).contains("No rewrite");
  }

  @Test
  void aPredicateIsClickedApartFromItsNodeAndNamesThePlanThatItIsIn() {
    Timeline timeline =
        Timelines.of(
            "university", "SELECT 1 FROM student s, course c WHERE s.year = 2 AND c.credits > 3");
    Scene scene = timeline.scene(new Moment(Stage.REWRITE, 1), 1400, 800);

    List<String> clicked = new ArrayList<>();
    for (Shape shape : scene.shapes()) {
      if (shape.figure() instanceof Text text && shape.target() instanceof Target.Predicate it) {
        assertThat(timeline.inspector().predicates(it.step(), it.nodeId()).get(it.index()).text())
            .isEqualTo(text.text());
        clicked.add(it.step() + ": " + text.text());
      }
    }
    assertThat(clicked)
        .containsExactlyInAnyOrder(
            "0: s.year = 2", "0: c.credits > 3", "1: s.year = 2", "1: c.credits > 3");
  }

  @Test
  void inAlgebraAndSqlAnArrowLeadsFromTheCorrelatedColumnToItsTable() {
    for (Notation notation : List.of(Notation.ALGEBRA, Notation.SQL)) {
      Scene scene = COUNT.picture(COUNT.first(), notation, Shape.NO_NODE).at(860, 440);
      List<Text> texts =
          scene.shapes().stream()
              .map(Shape::figure)
              .filter(Text.class::isInstance)
              .map(Text.class::cast)
              .toList();
      List<Line> heads =
          scene.shapes().stream()
              .map(Shape::figure)
              .filter(figure -> figure instanceof Line line && line.isArrow())
              .map(Line.class::cast)
              .toList();

      assertThat(texts)
          .filteredOn(text -> text.colour() == Ink.CORRELATED)
          .map(Text::text)
          .containsExactly("s.id");
      assertThat(heads).hasSize(1);
      assertThat(texts)
          .filteredOn(text -> text.anchor().y() == heads.getFirst().points().getLast().y())
          .anyMatch(text -> text.text().strip().matches("student( s)?"));
    }
  }

  @Test
  void theSqlOfANewJoinIsMarkedAndTheRestIsNot() {
    Scene scene =
        COUNT.picture(new Moment(Stage.REWRITE, 1), Notation.SQL, Shape.NO_NODE).at(1000, 500);
    List<Rect> bands =
        scene.shapes().stream()
            .map(Shape::figure)
            .filter(figure -> figure instanceof Box box && box.fill() == Ink.HIGHLIGHT)
            .map(Figure::bounds)
            .toList();

    assertThat(
            scene.shapes().stream()
                .map(Shape::figure)
                .filter(Text.class::isInstance)
                .map(Text.class::cast))
        .filteredOn(
            text -> bands.stream().anyMatch(band -> band.overlaps(text.bounds().inset(1, 1))))
        .map(Text::text)
        .anyMatch(text -> text.contains("LATERAL"))
        .noneMatch(text -> text.contains("enrolled"));
  }

  private static Scene scene(int step) {
    return COUNT.scene(new Moment(Stage.REWRITE, step), 1400, 800);
  }

  private static Rect bounds(Scene scene, String key) {
    return scene.shape(key).orElseThrow().figure().bounds();
  }
}
