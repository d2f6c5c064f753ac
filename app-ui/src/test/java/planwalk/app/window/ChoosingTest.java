package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChoosingTest extends WindowDriver {
  private static final String QUESTION = "How should student and enrolled be joined?";

  @BeforeEach
  void goToTheChoiceOfAnAlgorithm() throws Exception {
    paste("RESET ALL; SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id");
    walk();
    type(KeyCode.DIGIT2);
    while (!shown("#title").equals(QUESTION)) {
      type(KeyCode.RIGHT);
    }
  }

  @Test
  void aLoserIsMeasuredWatchedAndLeft() throws Exception {
    await(() -> !workbench.viewer().trials().incomplete().getValue());
    assertThat(picture("#picture")).contains("MEASURED");
    assertThat(picture("#picture")).filteredOn("150"::equals).hasSize(2);

    clickOnText("#picture", "Watch");
    settle();
    assertThat(shown("#way-back")).contains("Watching a loser: simple nested loop");
    clickOn("#way-back");
    assertThat(shown("#title")).isEqualTo(QUESTION);
  }

  @Test
  void aChangeIsTriedCopiedAndApplied() throws Exception {
    push(KeyCode.SHIFT, KeyCode.I);
    await(() -> lookup("#what-if-frames").query().isFocused());
    type(KeyCode.DIGIT4, KeyCode.ENTER);
    settle();
    clickOn("#what-if-swap");
    settle();
    assertThat(texts(".what-if"))
        .contains("B = 4", "22 → 32")
        .noneMatch(text -> text.endsWith("..."));
    assertThat(picture("#what-if-plan")).contains("outer loop · 8 pages");

    type(KeyCode.ESCAPE);
    assertThat(shown("#supposing")).contains("2 changes");
    clickOn("#supposing");
    clickOn("#what-if-copy");
    assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
        .contains("SET buffer_pages = 4", "hold=s");

    clickOn("#what-if-apply");
    settle();
    assertThat(sql()).contains("SET buffer_pages = 4", "hold=s");
    assertThat(shows("#supposing")).isFalse();
  }
}
