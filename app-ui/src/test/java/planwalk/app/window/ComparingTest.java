package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ComparingTest extends WindowDriver {
  @Test
  void keepsAWalkComparesAnotherWithItAndStepsToTheFinish() throws Exception {
    paste("SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)");
    walk();
    type(KeyCode.K);
    assertThat(shows("#compare")).isFalse();

    paste("SELECT name FROM student WHERE id IN (SELECT student_id FROM enrolled)");
    walk();
    clickOn("#compare");
    settle();
    assertThat(shown("#title")).isEqualTo("Two plans, side by side");
    assertThat(picture("#comparison")).contains("≠ only here", "Pages read");
    assertThat(picture("#compared-queries")).contains("A", "B");

    type(KeyCode.RIGHT);
    assertThat(shown("#title")).isEqualTo("Where the plans differ");
    type(KeyCode.END);
    assertThat(shown("#narration")).contains("The results differ");

    type(KeyCode.ESCAPE);
    assertThat(shows("#comparison")).isFalse();
  }

  @Test
  void findsFoldsAndUnfoldsANodeOfALargePlan() throws Exception {
    paste(
        IntStream.range(1, 20)
            .mapToObj(i -> " JOIN student t%d ON t%d.id = t%d.id".formatted(i, i, i - 1))
            .collect(Collectors.joining("", "SELECT t0.name FROM student t0", "")));
    walk();
    assertThat(picture("#picture")).doesNotContain("Scan student t0");

    push(KeyCode.CONTROL, KeyCode.F);
    write("scan t0");
    assertThat(picture("#picture")).contains("Scan student t0");

    push(KeyCode.CONTROL, KeyCode.F);
    write("project");
    type(KeyCode.ESCAPE, KeyCode.F);
    assertThat(picture("#picture")).contains("39 folded");

    clickOnText("#picture", "39 folded");
    assertThat(picture("#picture")).doesNotContain("39 folded");
    type(KeyCode.ESCAPE);
    assertThat(shows("#find-words")).isFalse();
  }
}
