package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AsidesTest extends WindowDriver {
  private static final String NOT_IN =
      "SELECT name FROM student WHERE year > 1 AND id NOT IN (SELECT student_id FROM enrolled)";

  @Test
  void theStepsHaveBarsAndThreeNotations() throws Exception {
    await(() -> workbench.viewer().meter().complete().getValue());
    assertThat(shown("#verdict")).isEqualTo("✓ Every step returns the same 24 rows");
    assertThat(texts(".steps")).containsSequence("As written", "456");

    clickOn("#notation-algebra");
    assertThat(String.join("", picture("#picture"))).contains("π");
    type(KeyCode.V);
    assertThat(String.join("", picture("#picture"))).contains("SELECT");
    type(KeyCode.DIGIT3);
    assertThat(shows("#notation-sql")).isFalse();
  }

  @Test
  void aNodeShowsItsRowsAndAPredicateItsHistory() throws Exception {
    paste(NOT_IN);
    walk();
    type(KeyCode.END);
    await(() -> workbench.viewer().meter().complete().getValue());

    clickOnText("#picture", "Scan enrolled");
    settle();
    assertThat(texts("#peek")).contains("Scan enrolled", "18 rows");
    type(KeyCode.ESCAPE);
    assertThat(shows("#peek")).isFalse();

    type(KeyCode.H);
    assertThat(picture("#answer")).contains("You typed");
    type(KeyCode.ESCAPE);
    assertThat(shows("#answer")).isFalse();
  }

  @Test
  void theQuestionsAppearWhereTheyApply() throws Exception {
    paste(NOT_IN);
    walk();
    clickOn("#both_semantics");
    settle();
    assertThat(String.join(" ", picture("#answer"))).containsIgnoringCase("spark");
    type(KeyCode.C);
    settle();
    assertThat(shown("#title")).contains("Calcite");

    assertThat(shows("#trap")).isFalse();
    while (place().isRewriting() && !shows("#trap")) {
      type(KeyCode.RIGHT);
    }
    clickOn("#trap");
    settle();
    assertThat(shown("#narration")).contains("NOT IN", "gains");
    assertThat(texts(".questions")).noneMatch(text -> text.endsWith("..."));
  }

  @Test
  void thePlanAsWrittenIsWatchedAndLeft() throws Exception {
    type(KeyCode.W);
    settle();
    assertThat(shown("#way-back")).contains("Watching the plan as written");
    assertThat(String.join(" ", picture("#plan-tree"))).contains("Dependent");
    clickOn("#way-back");
    assertThat(shown("#title")).isEqualTo("The plan as written");
    assertThat(shows("#way-back")).isFalse();
  }

  @Test
  void anExerciseIsSetUpAndCountsItsFormula() throws Exception {
    type(KeyCode.X, KeyCode.BACK_SPACE, KeyCode.ENTER);
    assertThat(texts(".exercise")).contains("M must be a whole number.");
    type(KeyCode.DIGIT9, KeyCode.ENTER);
    settle();
    clickOn("#grain-phase");
    type(KeyCode.RIGHT);
    assertThat(place().moment().step()).isGreaterThan(1);
    type(KeyCode.END, KeyCode.LEFT);
    // 9 + ⌈9 / (5 − 2)⌉ × 6
    assertThat(texts(".page-counts"))
        .containsSequence("27", "read so far")
        .containsSequence("27", "by the formula");
    type(KeyCode.T);
    assertThat(texts(".tables")).containsSequence("exercise_r", "27 rows · 9 pages");
  }
}
