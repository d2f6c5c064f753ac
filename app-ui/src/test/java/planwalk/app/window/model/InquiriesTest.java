package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.app.window.model.Inquiries.Question;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.rewrite.StepBars;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

class InquiriesTest extends WorkbenchDriver {
  private static final String FEW_COURSES =
      "SELECT name FROM student s"
          + " WHERE 2 > (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id)";

  private final Inquiries inquiries = workbench.viewer().inquiries();
  private final StepMeter meter = workbench.viewer().meter();

  @Test
  void smallDataIsMeasuredUnasked() {
    run(FEW_COURSES);
    window.runUntilIdle(meter.activity());
    StepBars bars = meter.bars().getValue().orElseThrow();
    assertThat(bars.share(bars.size() - 1)).isPositive().isLessThan(bars.share(0));
    assertThat(bars.verdict().orElseThrow().text())
        .startsWith("✓")
        .endsWith(panels.result().getValue().size());
  }

  @Test
  void largeDataIsMeasuredOnRequestAndCanBeStopped() {
    run(
        """
        SET rows_per_page = 2048; SET buffer_pages = auto; SET join_strategy = auto;
        CREATE TABLE t AS SELECT x FROM generate_series(1, 100000) g(x);
        SELECT count(*) FROM t a WHERE EXISTS (SELECT 1 FROM t b WHERE b.x = -a.x)""");
    assertThat(meter.activity().getValue()).isEmpty();
    meter.toggle();
    assertThat(meter.activity().getValue()).startsWith("Running step");
    assertThat(workbench.activity().getValue()).as("what the user waits for").isEmpty();
    workbench.escape();
    assertThat(meter.activity().getValue()).isEmpty();
    assertThat(meter.complete().getValue()).isFalse();
    assertThat(draft.message().getValue()).isInstanceOf(Message.Notice.class);
  }

  @Test
  void everyNodeOfEveryStepShowsItsRows() {
    run(FEW_COURSES);
    while (place().isRewriting()) {
      for (Outline node : place().plan(place().moment().step()).nodes().toList()) {
        inquiries.clicked(place().target(node.id()));
        settle();
        assertThat(draft.message().getValue()).isEqualTo(Message.NONE);
        assertThat(panels.peek().getValue()).map(Sheet::title).hasValue(node.title());
        assertThat(panels.peek().getValue().orElseThrow().rowCount()).isPositive();
        workbench.escape();
      }
      playback.forward();
    }
  }

  @Test
  void inRunANodesRowsTakeThePicturesPlaceUntilItIsClickedAgain() {
    playback.enter(Stage.RUN);
    inquiries.moveToNode(-1);
    settle();
    assertThat(largeRows()).map(Sheet::title).hasValue("Scan enrolled");
    inquiries.clickedInPlan(place().selectedNode());
    assertThat(largeRows()).isEmpty();
  }

  @Test
  void amongTheEstimatesTheNextNodeOpensItsOwnAndRunsNothing() {
    run("SELECT name FROM student WHERE year = 4");
    playback.enter(Stage.CHOOSE);
    playback.forward();
    inquiries.moveToNode(1);
    settle();
    assertThat(place().picture().at(860, 440).texts()).contains("counted → 24 rows");
    inquiries.moveToNode(1);
    settle();
    assertThat(place().picture().at(860, 440).texts()).anyMatch(it -> it.endsWith("pass year = 4"));
    assertThat(largeRows()).isEmpty();
  }

  @Test
  void aWatchedStepLeadsBackToWhereItStarted() {
    run(FEW_COURSES);
    playback.seek(1);
    Place start = place();
    for (Runnable wayBack : List.<Runnable>of(workbench::escape, this::stepBackIntoRewrite)) {
      inquiries.watch();
      settle();
      assertThat(place().moment()).isEqualTo(new Moment(Stage.RUN, 0));
      assertThat(place().timeline().outline(place().moment()).nodes())
          .anyMatch(node -> node.title().startsWith("Dependent"));
      wayBack.run();
      assertThat(place()).isEqualTo(start);
      assertThat(playback.origin().getValue()).isEmpty();
    }
  }

  @Test
  void theCountBugIsOfferedAtItsStepAndLosesRows() {
    run(FEW_COURSES);
    assertThat(inquiries.applies(Question.TRAP).getValue()).isFalse();
    assertThat(inquiries.applies(Question.SEMANTICS).getValue()).isFalse();
    List<String> answers = new ArrayList<>();
    for (; place().isRewriting(); playback.forward()) {
      while (ask(Question.TRAP)) {
        answers.add(sentence());
      }
    }
    assertThat(answers).anyMatch(it -> it.contains("count of 0") && it.contains("loses"));
  }

  @Test
  void aHistoryHighlightsThePredicateAsItWasTyped() {
    run(FEW_COURSES);
    playback.last();
    List<String> typed = new ArrayList<>();
    while (ask(Question.HISTORY)) {
      Span span = draft.highlight().getValue();
      typed.add(FEW_COURSES.substring(span.start(), span.end()));
    }
    assertThat(typed).anyMatch(text -> text.startsWith("2 > (SELECT count(*)"));
  }

  @Test
  void calciteSeesTheTablesThatTheWalkSaw() {
    run("CREATE TABLE gone (x int); SELECT x FROM gone; DROP TABLE gone");
    assertThat(ask(Question.CALCITE)).isTrue();
    Exhibit answer = panels.aside(Aside.Answer.class).getValue().orElseThrow().exhibit();
    assertThat(answer.picture().at(900, 500).texts())
        .filteredOn(text -> text.contains("gone"))
        .as("a scan in their plan and in ours")
        .hasSizeGreaterThan(1);
  }

  @Test
  void anAnswerThatComesAfterTheUserHasMovedOnIsDropped() {
    window.runUntilIdle(meter.activity());
    inquiries.ask(Question.SEMANTICS);
    playback.forward();
    window.runNext();
    assertThat(panels.aside().getValue()).isEmpty();
  }

  private void stepBackIntoRewrite() {
    while (!place().isRewriting()) {
      playback.back();
    }
  }

  /** Says whether there is an answer on show. */
  private boolean ask(Question question) {
    inquiries.ask(question);
    settle();
    return inquiries.isAnswered(question).getValue();
  }

  private String sentence() {
    return workbench.viewer().caption().getValue().orElseThrow().narration().text();
  }
}
