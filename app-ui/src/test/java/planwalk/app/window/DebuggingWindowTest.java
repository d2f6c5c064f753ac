package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.timeline.Stage;

class DebuggingWindowTest extends WindowDriver {
  @Test
  void aClickOnAResultRowShowsWhatMadeIt() throws Exception {
    paste(
        "SELECT name, grade FROM student JOIN enrolled ON student_id = id ORDER BY grade DESC NULLS LAST");
    walk();
    type(KeyCode.R);
    clickOnText("#result-grid", "95");
    settle();
    assertThat(shown("#title")).matches("Why is row \\d+ here\\?");
    assertThat(picture("#answer")).contains("student", "enrolled", "Ada", "95");
    type(KeyCode.J);
    settle();
    assertThat(picture("#answer")).doesNotContain("95");
  }

  @Test
  void theFindingsLeaveRoomForALargeResultsCount() throws Exception {
    paste("SET rows_per_page = 2048; SELECT n FROM generate_series(1, 100000) g (n), student");
    walk();
    type(KeyCode.R);
    await(() -> !workbench.viewer().review().links().getValue().isEmpty());
    assertThat(texts(".tabs")).contains("2,400,000 rows");
  }

  @Test
  void anEmptyResultIsExplainedByAFindingAndByARow() throws Exception {
    paste("SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)");
    walk();
    await(() -> !workbench.viewer().review().links().getValue().isEmpty());
    clickOn("#tab-findings");
    clickOnText("#findings-list", "A NULL emptied NOT IN");
    assertThat(place().moment().stage()).isEqualTo(Stage.RUN);

    type(KeyCode.T);
    clickOnText(".tables", "student");
    settle();
    clickOnText("#large-rows", "Finn");
    settle();
    assertThat(picture("#answer")).contains("6 = NULL", "row 10");
    assertThat(marked("highlighted")).startsWith("id NOT IN");
    type(KeyCode.ESCAPE);
    assertThat(texts("#large-rows")).contains("Finn");

    push(KeyCode.SHORTCUT, KeyCode.F).write("id=2").type(KeyCode.ENTER);
    settle();
    assertThat(texts("#large-rows")).contains("Match 1 of 1");
    type(KeyCode.ESCAPE, KeyCode.Y);
    settle();
    assertThat(shown("#title")).isEqualTo("Why is row 2 of student missing?");
  }
}
