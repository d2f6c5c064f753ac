package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BreakpointsWindowTest extends WindowDriver {
  @Test
  void aConditionIsCorrectedHitAndLookedIntoFromTheKeyboard() throws Exception {
    paste("SELECT s.name, e.course_id FROM student s JOIN enrolled e ON s.id = e.student_id");
    walk();
    push(KeyCode.SHIFT, KeyCode.B);
    TextField field = lookup("#condition").query();
    await(() -> field.equals(field.getScene().getFocusOwner()));
    String typed = read(field::getText);
    assertThat(typed).isEmpty();
    interact(() -> field.setText("nme = 'Finn'"));
    type(KeyCode.ENTER);
    assertThat(shown("#condition-problem")).contains("column \"nme\" does not exist");
    assertThat(read(field::getSelectedText)).isEqualTo("nme");

    interact(() -> field.replaceSelection("name"));
    type(KeyCode.ENTER).clickOn(field).type(KeyCode.F5);
    await(() -> shown("#debugger").contains("Hit 1 of"));
    assertThat(picture("#answer")).contains("Finn");

    type(KeyCode.ESCAPE, KeyCode.Q);
    await(() -> shown("#engine-state").contains("Counters"));
    type(KeyCode.ESCAPE);
    assertThat(shows("#engine-state")).isFalse();
    clickOn("#remove-breakpoint");
    assertThat(shown("#debugger")).contains("No breakpoints");
    clickOn("#close-debugger");
  }
}
