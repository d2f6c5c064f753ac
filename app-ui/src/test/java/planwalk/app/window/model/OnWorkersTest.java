package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import planwalk.app.window.model.Inquiries.Question;
import planwalk.planner.inspect.WrongBroadcast;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Stage;

class OnWorkersTest extends WorkbenchDriver {
  private final Inquiries inquiries = workbench.viewer().inquiries();

  @Test
  void aRefusedBroadcastShowsItsDuplicatesAndKeepsItsError() {
    run(
        """
        SELECT /*+ joinOptions(join_strategy='broadcast_right') */ e.grade, c.title
        FROM enrolled e RIGHT JOIN course c ON c.id = e.course_id;
        SELECT 1""");
    inquiries.showWhy(draft.message().getValue());
    settle();

    assertThat(exhibit().caption().title()).isEqualTo(WrongBroadcast.LABEL);
    assertThat(exhibit().picture().at(860, 440).texts())
        .anyMatch(text -> text.startsWith("Duplicates · "))
        .contains("Broadcast · wrong");
    assertThat(sqlState()).isEqualTo("0A000");
  }

  @Test
  void noOtherErrorOffersToRunAnyway() {
    run(
        "SELECT /*+ joinOptions(join_strategy='sideways') */ * FROM student JOIN course USING (id)");

    assertThat(((Message.Problem) draft.message().getValue()).anyway()).isEmpty();
  }

  @Test
  void aRouteStepLeadsToItsPredicatesHistory() {
    run(
        "SET workers = 3; SELECT 1 FROM student s JOIN instructor i ON s.id = i.id WHERE s.year > 1");
    playback.enter(Stage.CHOOSE);
    playback.forward();
    assertThat(inquiries.showsPredicates().getValue()).isFalse();
    playback.forward();
    assertThat(inquiries.showsPredicates().getValue()).isTrue();
    inquiries.ask(Question.HISTORY);

    assertThat(exhibit().picture().at(860, 440).texts())
        .containsSubsequence("Choose 2", "Split the predicate", "Choose 4", "Merge the routes");
  }

  private Exhibit exhibit() {
    return panels.aside(Aside.Exhibited.class).getValue().orElseThrow().exhibit();
  }
}
