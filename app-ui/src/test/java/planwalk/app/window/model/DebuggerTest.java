package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.app.window.debugger.Direction.BACKWARDS;
import static planwalk.app.window.debugger.Direction.FORWARDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.app.window.debugger.Breakpoints;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.debugger.Direction;
import planwalk.app.window.debugger.StateBrowser;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.debug.Incident;
import planwalk.planner.debug.Stride;
import planwalk.planner.outline.Outline;
import planwalk.planner.settings.Setting;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

class DebuggerTest extends WorkbenchDriver {
  private static final String JOIN =
      "SELECT s.name, e.course_id FROM student s JOIN enrolled e ON s.id = e.student_id";

  private final Debugger debugger = new Debugger(workbench.viewer(), window);
  private final Breakpoints breakpoints = debugger.breakpoints();

  private void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      window.runNext();
    }
  }

  private void finish() {
    await(() -> !debugger.status().getValue().endsWith("(Esc cancels)"));
    settle();
  }

  private String runTo(Direction direction) {
    debugger.stops().runToBreakpoint(direction);
    finish();
    return debugger.status().getValue();
  }

  private void step(Stride stride, Direction direction) {
    debugger.stepper().step(stride, direction);
    finish();
  }

  private Caption shown() {
    return workbench.viewer().caption().getValue().orElseThrow();
  }

  private Outline node(String title) {
    return place()
        .timeline()
        .walk()
        .planning()
        .outline()
        .nodes()
        .filter(it -> it.title().equals(title))
        .findFirst()
        .orElseThrow();
  }

  private Object where() {
    return workbench
        .viewer()
        .zoomer()
        .closeup()
        .getValue()
        .<Object>map(Closeup::zoom)
        .orElse(place().moment());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void steppingBackUndoesSteppingForth(int seed) {
    run("SET workers = " + (1 + seed % 3) + "; " + JOIN + " ORDER BY s.name");
    playback.enter(Stage.RUN);
    if (seed > 3) {
      workbench.viewer().zoomer().goTo(seed == 4 ? Zoom.pages(5) : Zoom.rows(5, 0));
      settle();
    }
    Random random = new Random(seed);
    Deque<Map.Entry<Stride, Object>> trail = new ArrayDeque<>();
    for (int i = 0; i < 15; i++) {
      Stride stride = List.of(Stride.values()).get(random.nextInt(3));
      Object before = where();
      step(stride, FORWARDS);
      if (!where().equals(before)) {
        trail.push(Map.entry(stride, before));
      }
    }
    assertThat(trail).hasSizeGreaterThan(1);
    for (Map.Entry<Stride, Object> taken : trail) {
      step(taken.getKey(), BACKWARDS);
      assertThat(where()).as("seed %d", seed).isEqualTo(taken.getValue());
    }
  }

  @Test
  void steppingOverAndOutPassWhatIsBelow() {
    run(JOIN + " ORDER BY s.name");
    playback.enter(Stage.RUN);
    playback.select(node("Sort").id());
    debugger.stepper().runToNode(FORWARDS);
    finish();
    assertThat(shown().nodeId()).isEqualTo(node("Sort").id());
    step(Stride.OVER, FORWARDS);
    assertThat(shown().nodeId()).isEqualTo(node("Sort").id());
    step(Stride.OUT, FORWARDS);
    assertThat(place().moment()).isEqualTo(place().timeline().last());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "3"})
  void aRowDeepInALargeRunIsFoundBothWaysUnderOtherSettings(String workers) {
    run("SET rows_per_page = 500; SELECT sum(i) FROM generate_series(1, 200000) g(i)");
    assertThat(debugger.addCondition("i IN (150001, 150002)", false)).isTrue();
    workbench.set(Setting.WORKERS, workers);
    workbench.set(Setting.ROWS_PER_PAGE, "700");
    settle();
    assertThat(runTo(FORWARDS)).startsWith("Hit 1 of 2: i IN (150001, 150002), leaving");
    assertThat(shown().narration().text())
        .contains("(150001) leaves Series, which has then given 150,001 rows");
    assertThat(where())
        .isInstanceOfSatisfying(Zoom.class, it -> assertThat(it.row()).isEqualTo(200));
    assertThat(runTo(FORWARDS)).startsWith("Hit 2 of 2");
    assertThat(runTo(FORWARDS)).isEqualTo("No breakpoint is hit after this.");
    assertThat(runTo(BACKWARDS)).startsWith("Hit 1 of 2");
    assertThat(debugger.marks().getValue()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "3"})
  void playStopsAtEveryHitInTurn(String workers) {
    run("SET workers = " + workers + "; " + JOIN);
    debugger.addCondition("name = 'Ada'", false);
    await(() -> breakpoints.lines().getValue().getFirst().note().contains("hit"));
    int hits =
        Integer.parseInt(breakpoints.lines().getValue().getFirst().note().replace(" hits", ""));
    assertThat(hits).isGreaterThan(2);
    for (int hit = 1; hit <= hits; hit++) {
      debugger.stops().togglePlay();
      for (drain(); workbench.viewer().player().getValue().playing().getValue(); drain()) {
        workbench.viewer().player().getValue().advance();
      }
      assertThat(debugger.status().getValue()).startsWith("Hit " + hit + " of " + hits);
    }
  }

  private void drain() {
    boolean[] done = {false};
    window.execute(() -> done[0] = true);
    await(() -> done[0]);
    settle();
  }

  @Test
  void aMomentOfSeveralWorkersHasHitsAheadAndAStateOfItsOwn() {
    run("SET workers = 3; " + JOIN);
    playback.enter(Stage.RUN);
    playback.seek(2);
    debugger.state().toggle();
    await(() -> !debugger.state().isStale().getValue());
    assertThat(debugger.state().entries().getValue())
        .extracting(StateBrowser.Entry::name)
        .contains("Inbox");
    debugger.addCondition("name = 'Ada' AND course_id > 0", false);
    assertThat(runTo(FORWARDS)).startsWith("Hit 1 of");
  }

  @Test
  void noHitIsSkippedFromAMomentThatShowsTheWorkersSideBySide() {
    run("SET workers = 3; " + JOIN);
    int join = node("Join").id();
    debugger.addCondition("course_id > 0 AND name > ''", false);
    Timeline timeline = place().timeline();
    int[] steps =
        IntStream.range(0, timeline.length(Stage.RUN))
            .filter(step -> timeline.caption(new Moment(Stage.RUN, step)).nodeId() == join)
            .toArray();
    assertThat(steps).isNotEmpty();
    for (int step : steps) {
      playback.enter(Stage.RUN);
      playback.seek(step);
      assertThat(runTo(FORWARDS)).as("from step %d", step).startsWith("Hit 1 of");
    }
  }

  @Test
  void breakpointsAreSwitchedOffRefusedAndRemoved() {
    run(JOIN);
    playback.enter(Stage.RUN);
    playback.select(node("Scan student").id());
    debugger.toggleOperator();
    assertThat(breakpoints.nodes().getValue()).containsExactly(node("Scan student").id());
    breakpoints.switchOnOrOff(breakpoints.all().getValue().getFirst());
    assertThat(breakpoints.nodes().getValue()).isEmpty();
    assertThat(runTo(FORWARDS)).startsWith("No breakpoint is on");
    assertThat(debugger.addCondition("course_id = 1", true)).isFalse();
    assertThat(breakpoints.refusal().getValue().orElseThrow()).hasMessageContaining("course_id");
    debugger.toggleOperator();
    assertThat(breakpoints.all().getValue()).isEmpty();
  }

  @Test
  void aSecondMatchStopsAtTheEndOfTheRun() {
    run("SELECT (SELECT e.course_id FROM enrolled e WHERE e.student_id = s.id) FROM student s");
    breakpoints.toggle(new Breakpoint.OnIncident(Incident.SECOND_MATCH));
    assertThat(runTo(FORWARDS)).startsWith("Hit 1 of 1: Second match, at");
    assertThat(place().moment()).isEqualTo(place().timeline().last());
  }

  @Test
  void theCountersTellOperatorsOfOneKindApart() {
    run(JOIN + " WHERE s.gpa > 3 AND e.grade > 80");
    playback.enter(Stage.RUN);
    playback.last();
    debugger.state().toggle();
    await(() -> !debugger.state().isStale().getValue());
    Sheet counters = debugger.state().sheet().getValue();
    assertThat(
            IntStream.range(0, counters.rowCount())
                .mapToObj(it -> counters.rows().apply(it).getFirst()))
        .doesNotHaveDuplicates()
        .contains("Rows from Filter e.grade > 80");
  }

  @Test
  void theEnginesStateNeverHidesWhatWasOpenedAfterIt() {
    run(JOIN);
    debugger.state().toggle();
    workbench.viewer().zoomer().goTo(Zoom.pages(3));
    settle();
    assertThat(debugger.state().isOpen().getValue()).isTrue();
    workbench.viewer().browser().browse("student");
    settle();
    assertThat(debugger.state().isOpen().getValue()).isFalse();
    debugger.state().toggle();
    assertThat(largeRows()).isEmpty();
    playback.enter(Stage.RUN);
    assertThat(debugger.state().isOpen().getValue()).isTrue();
    run("SELECT 1");
    assertThat(debugger.state().isOpen().getValue()).isFalse();
  }

  @Test
  void theEnginesStateFollowsTheMoment() {
    run("SET join_strategy = hash; SET buffer_pages = 20; " + JOIN);
    playback.enter(Stage.RUN);
    playback.seek(place().timeline().length(Stage.RUN) / 2);
    StateBrowser state = debugger.state();
    state.toggle();
    await(() -> !state.isStale().getValue());
    assertThat(state.entries().getValue())
        .extracting(StateBrowser.Entry::name)
        .containsExactly("Hash table", "Frames", "Counters");
    assertThat(state.sheet().getValue().rowCount()).isEqualTo(17);
    playback.last();
    await(() -> !state.isStale().getValue());
    assertThat(state.sheet().getValue().title()).isEqualTo("Counters");
    assertThat(debugger.back()).isTrue();
    assertThat(state.isOpen().getValue()).isFalse();
  }
}
