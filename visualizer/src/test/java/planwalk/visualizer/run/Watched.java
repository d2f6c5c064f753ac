package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Task;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.timeline.Timelines;

/** A real walk and its Run stage. */
record Watched(Walk walk, RunStage stage) {

  private static final int LONGEST_CODE_LINE = 39;
  private static final int[] SMALLEST = {840, 440};
  private static final int[] LARGE = {1400, 800};

  /** Room is shortest in the smallest picture, so only some moments are also drawn large. */
  private static final int LARGE_EVERY = 5;

  static Watched university(String script) {
    return on("university", script);
  }

  /** Runs a script, and watches its last statement. */
  static Watched on(String datasetName, String script) {
    Walk walk = Timelines.walk(datasetName, script);
    return new Watched(walk, new RunStage(walk));
  }

  IntStream steps() {
    return IntStream.range(0, stage.length());
  }

  List<String> sentences() {
    return steps().mapToObj(step -> stage.caption(step).narration().text()).toList();
  }

  List<String> titles() {
    return steps().mapToObj(step -> stage.caption(step).title()).toList();
  }

  List<String> chapters() {
    return stage.chapters().stream().map(Chapter::label).toList();
  }

  /** The first step whose sentence has these words. */
  int stepSaying(String words) {
    List<String> sentences = sentences();
    return steps()
        .filter(step -> sentences.get(step).contains(words))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no moment says '" + words + "' in " + sentences));
  }

  /** The texts of the first moment whose sentence has these words. */
  List<String> textsAt(String words) {
    return scene(stepSaying(words)).texts();
  }

  /** The sentence of the last cost. */
  String cost() {
    return sentences().get(stage.length() - 2);
  }

  Scene scene(int step) {
    return stage.scene(step, 1000, 650);
  }

  /** Checks what must hold of every run: legible pictures, whole chapters and honest counters. */
  Watched checked() {
    assertThat(check(Telling.of(walk, new Cancellation()).steps()).pageReads())
        .isEqualTo(walk.outcome().counters().pageReads());
    return this;
  }

  /** Checks the same of every lane, and that their counters add up to the run's. */
  void checkedLanes() {
    Progress all = Progress.NOT_STARTED;
    for (int worker = Task.COORDINATOR; worker < walk.settings().runOptions().workers(); worker++) {
      Watched lane = new Watched(walk, new RunStage(walk, worker, new Cancellation()));
      all = all.plus(lane.check(Telling.ofLane(walk, worker, new Cancellation()).steps()));
    }
    assertThat(all).isEqualTo(Progress.of(walk.outcome().counters()));
  }

  private Progress check(List<Step> steps) {
    Progress before = Progress.NOT_STARTED;
    for (int step = 0; step < stage.length(); step++) {
      String sentence = stage.caption(step).narration().text();
      assertThat(sentence).endsWith(".").hasSizeLessThan(220);
      for (int[] size : step % LARGE_EVERY == 0 ? List.of(SMALLEST, LARGE) : List.of(SMALLEST)) {
        assertThat(Legibility.problems(stage.scene(step, size[0], size[1])))
            .as("step %d at width %d: %s", step, size[0], sentence)
            .isEmpty();
      }
      View.Pseudocode code = steps.get(step).view().code();
      assertThat(code.lit() >= 0 || code.lines().isEmpty())
          .as("a lit line for: %s", sentence)
          .isTrue();
      assertThat(code.lines()).allMatch(line -> line.length() <= LONGEST_CODE_LINE);
      Progress progress = stage.progress(step);
      assertThat(progress.pageReads()).isGreaterThanOrEqualTo(before.pageReads());
      assertThat(progress.pageWrites()).isGreaterThanOrEqualTo(before.pageWrites());
      before = progress;
    }
    assertThat(stage.chapters()).hasSizeLessThanOrEqualTo(10);
    int next = 0;
    for (Chapter chapter : stage.chapters()) {
      assertThat(chapter.first()).isEqualTo(next);
      assertThat(chapter.length()).isPositive();
      next += chapter.length();
    }
    assertThat(next).isEqualTo(stage.length());
    return before;
  }
}
