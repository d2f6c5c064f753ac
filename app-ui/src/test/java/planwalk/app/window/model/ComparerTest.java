package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import planwalk.planner.settings.Setting;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.timeline.Stage;

class ComparerTest extends WorkbenchDriver {
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id";

  private final Comparer comparer = workbench.viewer().comparer();

  @Test
  void offersToCompareOnlyOnceAnotherWalkIsOnShow() {
    workbench.keep();
    assertThat(comparer.canCompare().getValue()).isFalse();

    run(JOIN);
    assertThat(comparer.canCompare().getValue()).isTrue();

    comparer.forget();
    assertThat(comparer.canCompare().getValue()).isFalse();
  }

  @Test
  void aComparisonFollowsTheSettingsAndKeepsItsFirstWalk() {
    compareWith("nested_loop");
    Comparison first = comparison();

    workbench.set(Setting.JOIN_STRATEGY, "sort_merge");
    settle();

    assertThat(comparison().a()).isSameAs(first.a());
    assertThat(comparison().heading(1)).isEqualTo("B · join_strategy = sort_merge");
  }

  @Test
  void comparingWalksTheTextIfItHasChanged() {
    workbench.keep();
    draft.text().set(JOIN);

    workbench.compare();
    settle();

    assertThat(comparison().b().sql()).isEqualTo(JOIN);
  }

  @Test
  void theLastTwoQueriesAreComparedWithEachStatementRunOnce() {
    draft
        .text()
        .set("CREATE TABLE t (x int); SELECT x FROM t; INSERT INTO t VALUES (1); SELECT x FROM t");

    workbench.compareLastTwo();
    settle();

    assertThat(comparison().caption(0).narration().text()).endsWith("B has 1 row that A lacks.");
  }

  @Test
  void oneQueryIsNotEnough() {
    draft.text().set(JOIN);

    workbench.compareLastTwo();

    assertThat(draft.message().getValue().toString()).contains("two queries");
    assertThat(comparer.comparison().getValue()).isEmpty();
  }

  @Test
  void theBottomBarPlaysTheComparisonAndLeavesTheWalkWhereItWas() {
    compareWith("nested_loop");
    Place before = place();
    Player player = workbench.viewer().player().getValue();

    player.togglePlay();
    while (player.playing().getValue()) {
      player.advance();
    }
    assertThat(step()).isEqualTo(comparison().length() - 1);
    player.togglePlay();
    assertThat(step()).isEqualTo(comparison().start());
    player.previousChapter();
    assertThat(player.playing().getValue()).isFalse();
    assertThat(step()).isLessThan(comparison().start());

    workbench.escape();
    assertThat(workbench.viewer().player().getValue()).isSameAs(playback);
    assertThat(place()).isEqualTo(before);
  }

  @Test
  void enteringAStageEndsTheComparisonAndItsPlaying() {
    compareWith("nested_loop");
    comparer.togglePlay();

    playback.enter(Stage.RUN);

    assertThat(comparer.comparison().getValue()).isEmpty();
    assertThat(comparer.playing().getValue()).isFalse();
  }

  private void compareWith(String strategy) {
    run(JOIN);
    workbench.keep();
    workbench.set(Setting.JOIN_STRATEGY, strategy);
    settle();
    workbench.compare();
    settle();
  }

  private Comparison comparison() {
    return comparer.comparison().getValue().orElseThrow();
  }

  private int step() {
    return comparer.position().getValue().orElseThrow().step();
  }
}
