package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.classroom.Gradebook;
import planwalk.lessons.format.LessonFile;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.screen.SceneView;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

class LessonTest extends WindowDriver {
  private static final String LESSON =
      """
      # Small joins

      ```lesson
      format: 1
      ```

      ```setup
      CREATE TABLE r (k INTEGER);
      CREATE TABLE s (k INTEGER);
      INSERT INTO r VALUES (0), (1), (2);
      INSERT INTO s VALUES (0), (1), (2), (4), (5), (6), (7), (8), (9), (10), (11), (12);
      ```

      Some <b>tags</b> stay text.

      ```screen
      Step on.
      ```

      ```walk
      SET join_strategy = hash;
      SELECT s.k FROM s JOIN r ON s.k = r.k
      ```

      ## Questions

      ```question slot
      ask: slot
      at: the second probe
      why: The key decides.
      ```

      ```question cost
      ask: page I/O
      ```

      ```question large
      ask: query
      text: List the keys of s above 10.
      solution:
        SELECT k FROM s WHERE k > 10
      ```
      """;

  @Test
  void aStudentAnswersRightlyAndWronglyAndIsGradedOnTheHandIn() throws Exception {
    Path file = Files.writeString(home.resolve("lesson.md"), LESSON);
    String own = sql();
    choose("Open a lesson…");
    assertThat(shown("#lesson-page")).contains("Some <b>tags</b> stay text.", "Step on.");
    assertThat(shows("#watch")).as("it is withheld").isFalse();
    assertThat(sql()).isEqualTo("SELECT s.k FROM s JOIN r ON s.k = r.k");

    proceed();
    Moment asked = place().moment();
    type(KeyCode.END, KeyCode.RIGHT, KeyCode.R, KeyCode.L);
    assertThat(place().moment()).as("the walk waits for the answer").isEqualTo(asked);
    assertThat(shows("#result-grid") || shows("#large-rows")).isFalse();
    clickInPicture("option/1");
    proceed();
    assertThat(shown(".verdict")).contains("Right", "slot 1", "The key decides.");
    assertThat(place().moment()).isEqualTo(new Moment(Stage.RUN, asked.step() + 1));

    proceed();
    clickOn("#lesson-proceed");
    assertThat(shown("#lesson")).as("a slip costs no mark").contains("Type a whole number.");
    write("99");
    proceed();
    assertThat(shown("#lesson-page")).contains("You answered: 99");
    assertThat(shown("#title")).as("the moment that says why").containsIgnoringCase("cost");

    clickOn("#lesson-close");
    settle();
    assertThat(sql()).isEqualTo(own);
    assertThat(read(() -> workbench.datasets().getValue())).doesNotContain("this lesson");
    choose("Open a lesson…");
    assertThat(shown("#lesson-page")).as("it resumes").contains("Questions", "Right");

    proceed();
    proceed();
    paste("SELECT k FROM s WHERE k > 5");
    check();
    assertThat(shown("#lesson-page")).contains("Not yet");
    assertThat(read(() -> editor().getHeight())).as("room to write in").isGreaterThan(140);
    paste("SELECT k FROM s WHERE 10 < k");
    check();
    assertThat(sql()).isEqualTo("SELECT k FROM s WHERE 10 < k");
    proceed();
    assertThat(shown("#lesson-page")).contains("2 of 3 points");
    write("Al");
    clickOn("#hand-in");
    await(() -> Files.exists(home.resolve("lesson-Al.handin")));

    Path handIns = Files.createDirectory(home.resolve("class"));
    Files.copy(home.resolve("lesson-Al.handin"), handIns.resolve("al.handin"));
    Gradebook book = Gradebook.of(LessonFile.open(file), handIns, new Cancellation());
    assertThat(book.students())
        .singleElement()
        .satisfies(it -> assertThat(it.right()).containsExactlyInAnyOrder("slot", "large"));
    choose("Save its answer key…");
    assertThat(home.resolve("lesson-key.html")).content().contains("The key decides.");
    choose("Save this lesson’s worksheet…");
    assertThat(home.resolve("lesson.html"))
        .content()
        .contains("Which slot")
        .doesNotContain("The key decides.", "Step on.");
    Files.writeString(home.resolve("a-broken.handin"), "{");
    choose("Grade its hand-ins…");
    assertThat(home.resolve("lesson-marks.csv"))
        .content()
        .contains("Al,lesson-Al.handin,2,3,1,0,1");
    assertThat(read(() -> workbench.draft().message().getValue().toString()))
        .contains("Not graded: a-broken.handin");
    choose("Close the lesson");
  }

  @Test
  void aPreviewFollowsTheFileAndNamesTheLineOfAFault() throws Exception {
    choose("Start a lesson from this walk…");
    awaitText("#lesson-faults", "no faults");
    Files.writeString(home.resolve("lesson.md"), LESSON.replace("JOIN r ON", "JOIN nowhere ON"));
    awaitText("#lesson-faults", "line 22: ");
    Files.writeString(home.resolve("lesson.md"), LESSON);
    awaitText("#lesson-faults", "no faults");
    awaitText("#lesson-page", "Small joins");
    choose("Close the lesson");
  }

  @Test
  void aClickerTakesARoomThroughAQuiz() throws Exception {
    choose("Quiz me on this walk");
    assertThat(shown("#lesson-page")).contains("Question 1");
    assertThat(clipped()).isEmpty();
    assertThat(shows(".verdict")).isFalse();
    type(KeyCode.F11);
    assertThat(shows(".top-bar")).isFalse();
    for (int presses = 0; presses < 3 && !shows(".verdict"); presses++) {
      type(KeyCode.PAGE_DOWN);
      settle();
    }
    assertThat(shows(".verdict.right")).isTrue();
    assertThat(clipped()).isEmpty();
    type(KeyCode.PERIOD);
    assertThat(shows(".blank")).isTrue();
    type(KeyCode.PAGE_DOWN, KeyCode.ESCAPE);
    assertThat(shows(".blank")).isFalse();
    assertThat(shows(".top-bar")).isTrue();
    choose("Close the lesson");
  }

  @Test
  void aClickerStepsThroughAWalkWithNoLesson() throws Exception {
    double width = read(() -> editor().getWidth());
    type(KeyCode.F11, KeyCode.PAGE_DOWN);
    assertThat(place().moment()).isEqualTo(new Moment(Stage.REWRITE, 1));
    assertThat(shown(".shown-query")).startsWith("SELECT");
    type(KeyCode.F11);
    await(() -> lookup("#sql").tryQuery().isPresent());
    assertThat(shows("#sql")).isTrue();
    sleep(500);
    assertThat(read(() -> editor().getWidth())).isCloseTo(width, within(10.0));
  }

  @Test
  void theKeysStillWorkWhenPresentingHidesEveryControl() throws Exception {
    paste("SELECT nothing");
    walk();
    interact(() -> lookup("#lessons").query().requestFocus());
    choose("Present  (F11)");
    assertThat(shows(".top-bar")).isFalse();
    type(KeyCode.F11);
    assertThat(shows(".top-bar")).isTrue();
  }

  private void proceed() throws Exception {
    type(KeyCode.ENTER);
    settle();
    assertThat(clipped()).isEmpty();
  }

  /** The panel scrolls only up and down, so text that is shortened or sticks out is lost. */
  private List<String> clipped() throws Exception {
    texts("#lesson");
    return read(
        () -> {
          Node panel = lookup("#lesson").query();
          Bounds room = panel.localToScene(panel.getLayoutBounds());
          return textsIn(panel).stream()
              .filter(
                  text -> {
                    Bounds taken = text.localToScene(text.getLayoutBounds());
                    boolean isShortened =
                        text.getParent() instanceof Labeled label && label.isTextTruncated();
                    return isShortened
                        || taken.getMinX() < room.getMinX()
                        || taken.getMaxX() > room.getMaxX();
                  })
              .map(Text::getText)
              .toList();
        });
  }

  private void check() throws Exception {
    push(KeyCode.SHIFT, KeyCode.ENTER);
    settle();
  }

  private void awaitText(String selector, String words) throws Exception {
    await(
        () ->
            lookup(selector).tryQuery().stream()
                .flatMap(part -> textsIn(part).stream())
                .anyMatch(text -> text.getText().contains(words)));
  }

  private void clickInPicture(String key) throws Exception {
    SceneView view = lookup("#picture").query();
    sleep((long) workbench.viewer().playback().tween().toMillis());
    Rect place = read(() -> view.shown().shape(key).orElseThrow().figure().bounds());
    clickOn(read(() -> view.localToScreen(place.centerX(), place.centerY())));
  }

  private void choose(String text) throws Exception {
    MenuButton menu = lookup("#lessons").query();
    interact(
        () -> {
          menu.show();
          menu.hide();
          menu.getItems().stream()
              .flatMap(it -> it instanceof Menu inner ? inner.getItems().stream() : Stream.of(it))
              .filter(it -> text.equals(it.getText()) && !it.isDisable())
              .findFirst()
              .orElseThrow()
              .fire();
        });
    settle();
  }
}
