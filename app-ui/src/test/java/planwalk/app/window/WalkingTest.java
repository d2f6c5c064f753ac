package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import planwalk.app.window.model.Place;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

class WalkingTest extends WindowDriver {
  @Test
  void aTypedQueryIsSteppedThroughAllThreeStages() throws Exception {
    paste("SELECT name FROM student WHERE id IN (SELECT student_id FROM ");
    write("enrolled)", 0);
    walk();
    assertThat(stage()).isEqualTo("1  Rewrite");
    assertThat(picture()).contains("Scan student", "Scan enrolled");
    assertThat(texts(".steps")).contains("As written");

    type(KeyCode.RIGHT);
    assertThat(picture()).contains("BEFORE", "AFTER");
    assertThat(shown("#narration")).isEqualTo(place().caption().narration().text());

    type(KeyCode.END, KeyCode.RIGHT);
    assertThat(stage()).isEqualTo("2  Choose");
    type(KeyCode.END, KeyCode.LEFT);
    assertThat(String.join(" ", picture()))
        .contains("Block nested loop")
        .containsIgnoringCase("hash");

    type(KeyCode.RIGHT, 2);
    assertThat(stage()).isEqualTo("3  Run");
    type(KeyCode.END);
    long reads = place().timeline().walk().outcome().counters().pageReads();
    assertThat(texts(".page-counts")).containsSequence(String.valueOf(reads), "read so far");

    type(KeyCode.R);
    assertThat(texts("#result-grid")).contains("name", "Ada");
    type(KeyCode.DIGIT3, KeyCode.LEFT);
    assertThat(stage()).isEqualTo("2  Choose");
  }

  @Test
  void theFirstLaunchPlaysAndGivesARowANullMark() throws Exception {
    assertThat(shown("#join_strategy")).contains("hybrid hash");
    clickOn("#play");
    await(
        () ->
            workbench.viewer().playback().place().getValue().orElseThrow().moment().stage()
                != Stage.REWRITE);

    clickOn("#stage-run");
    Timeline timeline = place().timeline();
    int nullMark =
        IntStream.range(0, timeline.length(Stage.RUN))
            .filter(
                step ->
                    timeline
                        .caption(new Moment(Stage.RUN, step))
                        .narration()
                        .text()
                        .contains("mark is NULL"))
            .findFirst()
            .orElseThrow();
    interact(() -> workbench.viewer().playback().seek(nullMark));
    assertThat(shown("#narration")).contains("mark is NULL", "held a NULL");
    assertThat(String.join(" ", picture())).contains("DISK", "build has NULL");
    assertThat(place().timeline().walk().outcome().counters().pageWrites()).isPositive();
  }

  @Test
  void selectingANodeHighlightsItsSqlAndTheReverse() throws Exception {
    clickOnText("#picture", "Scan enrolled");
    assertThat(marked("highlighted")).isEqualTo("enrolled e");

    push(KeyCode.CONTROL, KeyCode.E);
    push(KeyCode.CONTROL, KeyCode.END);
    type(KeyCode.LEFT, 4);
    assertThat(marked("highlighted")).isEqualTo("student s");
    Place place = place();
    assertThat(place.timeline().outline(place.moment()).find(place.selectedNode()))
        .hasValueSatisfying(node -> assertThat(node.title()).isEqualTo("Scan student"));

    type(KeyCode.X);
    assertThat(marked("highlighted")).isEmpty();
  }

  @Test
  void theFlightsTwinsDifferAndBothCanBeWalked() throws Exception {
    clickOn("#dataset").clickOn("flights");
    settle();
    assertWalksTo(
        "SELECT count(*) FROM planes WHERE tailnum NOT IN (SELECT tailnum FROM flights)", "0");
    assertWalksTo(
        """
        SELECT count(*) FROM planes p
        WHERE NOT EXISTS (SELECT 1 FROM flights f WHERE f.tailnum = p.tailnum)""",
        "713");
  }

  @Test
  void aSettingWalksAgainAndSetMovesTheBar() throws Exception {
    doubleClickOn("#buffer_pages").write("20").type(KeyCode.ENTER);
    settle();
    assertThat(place().timeline().walk().outcome().counters().pageWrites()).isZero();

    paste("SET rows_per_page = 7; CREATE TABLE t AS SELECT * FROM generate_series(1, 15)");
    walk();
    assertThat(shown("#rows_per_page")).isEqualTo("7");
    assertThat(texts(".tables")).containsSequence("t", "15 rows · 3 pages");
  }

  @Test
  void thePopOverHoldsTheOtherSettings() throws Exception {
    clickOn("#settings").clickOn("#decorrelate");
    clickOn(lookup(".menu-item").nth(1).<Node>query());
    settle();
    assertThat(place().timeline().walk().settings().decorrelate()).isFalse();
    assertThat(shows("#semantics") && shows("#merge_refinement")).isTrue();
    type(KeyCode.ESCAPE);
    await(() -> lookup("#decorrelate").tryQuery().isEmpty());
  }

  @Test
  void aMillionRowsCanBeScrolledToTheirEnd() throws Exception {
    paste("SET rows_per_page = 2048; SELECT x * 2, NULL FROM generate_series(1, 1000000) t(x)");
    walk();
    type(KeyCode.L);
    interact(() -> lookup("#large-rows .grid").<TableView<?>>query().scrollTo(999_999));
    assertThat(texts("#large-rows")).contains("2000000", "NULL");
    type(KeyCode.ESCAPE);
    assertThat(shown("#title")).isEqualTo("The plan as written");
  }

  @Test
  void noTextOfTheBarsIsCutShortOrTinyInEitherTheme() throws Exception {
    clickOn("#join_strategy").clickOn("block nested loop");
    settle();
    for (KeyCode stage : List.of(KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.DIGIT3)) {
      type(stage).push(KeyCode.CONTROL, KeyCode.D);
      assertThat(texts(".root")).noneMatch(text -> text.endsWith("..."));
      assertThat(read(() -> textsIn(editor().getScene().getRoot())))
          .allMatch(text -> text.getFont().getSize() >= 11);
      Node last = lookup("#theme").query();
      assertThat(read(() -> last.localToScene(last.getLayoutBounds()).getMaxX())).isLessThan(1280);
    }
  }

  private void assertWalksTo(String sql, String count) throws Exception {
    paste(sql);
    walk();
    for (Stage stage : Stage.values()) {
      interact(
          () -> {
            workbench.viewer().playback().enter(stage);
            workbench.viewer().playback().forward();
          });
      assertThat(picture()).isNotEmpty();
      assertThat(shown("#narration")).isNotBlank();
    }
    type(KeyCode.R);
    assertThat(texts("#result-grid")).contains(count);
  }

  private String stage() throws Exception {
    return read(
        () ->
            lookup(".top-bar .pill")
                .<ToggleButton>match(ToggleButton::isSelected)
                .<ToggleButton>query()
                .getText());
  }

  private List<String> picture() throws Exception {
    return picture("#picture");
  }
}
