package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.planner.settings.Setting;
import planwalk.planner.walk.Choice;
import planwalk.planner.whatif.Tweak;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.trial.Trial;

class TrialsTest extends WorkbenchDriver {
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id";

  private final Trials trials = workbench.viewer().trials();

  @Test
  void onSmallDataEveryCandidateIsMeasuredUnasked() {
    goToTheJoinOf(JOIN);
    window.runUntilIdle(trials.activity());

    assertThat(trials.incomplete().getValue()).isFalse();
    // 6 + ⌈6 / 3⌉ × 8, and 6 + 18 × 8
    assertThat(figures()).hasSize(5).startsWith("22").endsWith("150");

    workbench.set(Setting.BUFFER_PAGES, "8");
    settle();
    window.runUntilIdle(trials.activity());
    assertThat(figures()).startsWith("14");
  }

  @Test
  void onLargeDataTheyWaitToBeAskedAndCanBeStopped() {
    goToTheJoinOf(
        """
        SET rows_per_page = 100;
        CREATE TABLE big AS SELECT n FROM generate_series(1, 2000) g(n);
        SELECT count(*) FROM big a JOIN big b USING (n)
        """);
    assertThat(trials.activity().getValue()).isEmpty();
    assertThat(figures()).containsOnly("–");

    trials.toggle();
    assertThat(figures()).startsWith("…");
    assertThat(workbench.activity().getValue()).isEmpty();
    workbench.escape();
    assertThat(figures()).containsOnly("–");

    trials.toggle();
    window.runUntilIdle(trials.activity());
    assertThat(figures()).endsWith("40,020");
  }

  @Test
  void theLosersAreWatchedInTurnAndLeft() {
    goToTheJoinOf(JOIN);
    Place choice = place();
    List<Trial> candidates = trials.candidates().getValue();
    for (Trial loser : candidates.subList(1, 3)) {
      trials.watchNextLoser();
      settle();
      assertThat(place().moment().stage()).isEqualTo(Stage.RUN);
      assertThat(playback.watched().getValue()).startsWith("a loser: ");
      assertThat(place().timeline().walk().planning().choices())
          .anyMatch(
              it ->
                  it instanceof Choice.Algorithm join
                      && join.winner().algorithm() == loser.candidate().algorithm());
    }
    workbench.escape();
    assertThat(place()).isEqualTo(choice);

    trials.watch(candidates.getLast().key());
    settle();
    playback.enter(Stage.REWRITE);
    assertThat(place().timeline()).isSameAs(choice.timeline());
    assertThat(place().isRewriting()).isTrue();
  }

  @Test
  void createOneAddsTheMissingIndexThroughWhatIf() {
    goToTheJoinOf(JOIN);
    Target link =
        trials.picture(place(), false).at(846, 410).shapes().stream()
            .map(Shape::target)
            .filter(Target.CreateIndex.class::isInstance)
            .findFirst()
            .orElseThrow();
    workbench.viewer().clicked(link);
    settle();
    assertThat(workbench.viewer().whatIf().tweaks().getValue())
        .containsExactly(new Tweak.NewIndex("student", "id"));
    assertThat(workbench.viewer().caption().getValue().orElseThrow().narration().text())
        .contains("No join uses an index", "against 22 pages for the block nested loop");
  }

  private void goToTheJoinOf(String sql) {
    run("RESET ALL; " + sql);
    playback.enter(Stage.CHOOSE);
    while (trials.candidates().getValue().isEmpty()) {
      playback.forward();
    }
  }

  private List<String> figures() {
    return trials.candidates().getValue().stream()
        .map(trial -> trials.measurements().getValue().of(trial.key()).figure())
        .toList();
  }
}
