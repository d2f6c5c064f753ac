package planwalk.app.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.planner.findings.Findings;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.Glyphs;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/**
 * Walks a few queries in the background and throws the walks away, so that the user's first finds
 * the planner's classes initialised and its code compiled.
 */
final class Warmup {
  /** Between them they decorrelate, order joins, group, sort and spill. */
  private static final List<String> QUERIES =
      List.of(
          """
          SELECT d.name, (SELECT count(*) FROM student s WHERE s.dept_id = d.id)
          FROM department d ORDER BY 1
          """,
          """
          SELECT s.name, d.name FROM student s, enrolled e, department d
          WHERE e.student_id = s.id AND d.id = s.dept_id AND s.gpa > 3
          """);

  /** For the window to show its own first walk, which must not have to share the processor. */
  private static final int HEAD_START_MS = 800;

  private static final int WIDTH = 900;
  private static final int HEIGHT = 500;
  static final Executor BACKGROUND =
      job -> Thread.ofPlatform().name("planwalk-warmup").daemon().start(job);

  private Warmup() {}

  /**
   * For the time that JavaFX takes to start. It measures no text: macOS wants JavaFX before AWT.
   */
  static void ofPlanner() {
    var _ =
        CompletableFuture.runAsync(
            () -> walk(university(), Examples.firstLaunch().sql(), Map.of()), BACKGROUND);
  }

  /**
   * For the time that the controls take to build: opens the fonts that pictures are measured in.
   */
  static void ofText() {
    var _ =
        CompletableFuture.runAsync(
            () -> List.of(Face.values()).forEach(face -> Glyphs.of(face, 'a')), BACKGROUND);
  }

  /** For when the window has been shown. */
  static void ofPictures() {
    var _ =
        CompletableFuture.runAsync(
            Warmup::drawAll,
            CompletableFuture.delayedExecutor(HEAD_START_MS, MILLISECONDS, BACKGROUND));
  }

  static void drawAll() {
    Dataset data = university();
    QUERIES.forEach(sql -> draw(Timeline.of(walk(data, sql, Map.of()))));
  }

  /** For the build's rehearsal: between them, the examples use every algorithm and picture. */
  static void drawExamples() {
    Dataset data = university();
    for (Example example : Examples.of(data.name())) {
      Walk walk = walk(data, example.sql(), example.settings());
      draw(Timeline.of(walk));
      if (walk.outcome().error().isEmpty()) {
        var _ = Findings.of(walk, new Cancellation());
      }
    }
  }

  private static Dataset university() {
    return Datasets.load("university");
  }

  private static Walk walk(Dataset data, String sql, Map<String, String> settings) {
    return new Session(data.catalog(), data.settings().with(settings))
        .walk(Script.split(sql).getLast(), new Cancellation());
  }

  private static void draw(Timeline timeline) {
    for (Stage stage : Stage.values()) {
      int length = timeline.length(stage);
      for (int step : List.of(0, length / 2, length - 1)) {
        Moment moment = new Moment(stage, step);
        timeline.caption(moment);
        timeline.scene(moment, WIDTH, HEIGHT);
      }
    }
  }
}
