package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.app.window.model.Playback;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** What the window draws, and so the time that it takes, does not grow with the query. */
class HugeQueriesTest extends WindowDriver {
  private static final int MOST_TEXTS = 3000;
  private static final int LONGEST_TEXT = 3000;

  record Huge(String name, String sql) {
    @Override
    public String toString() {
      return name;
    }
  }

  static List<Huge> queries() {
    String students = "SELECT name FROM student s WHERE ";
    return List.of(
        new Huge("IN", students + "id IN (" + joined(100_000, ", ", Integer::toString) + ")"),
        new Huge("AND", students + joined(1000, "\nAND ", n -> "id <> 9" + n)),
        new Huge("a long value", "SELECT repeat(name, 50000) FROM student ORDER BY 1"),
        new Huge(
            "subqueries",
            students + joined(40, "\nOR ", n -> "id IN (SELECT grade - " + n + " FROM enrolled)")));
  }

  private static String joined(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  @ParameterizedTest
  @MethodSource("queries")
  void isWalkedAndDrawnInBrief(Huge query) throws Exception {
    paste(query.sql);
    walk();
    Timeline timeline = place().timeline();
    assertThat(timeline.walk().sql()).hasSameSizeAs(query.sql);
    assertThat(timeline.walk().outcome().error()).isEmpty();
    Playback playback = workbench.viewer().playback();
    for (Stage stage : Stage.values()) {
      assertIsBriefAfter(
          () -> {
            playback.enter(stage);
            playback.seek(timeline.length(stage) / 2);
          });
    }
    assertIsBriefAfter(
        () -> {
          playback.enter(Stage.REWRITE);
          playback.notation().set(Notation.SQL);
        });
  }

  @Test
  void anErrorIsUnderlinedInATextThatIsTooLongToColour() throws Exception {
    paste("SELECT " + "(".repeat(10_000) + 1 + ")".repeat(10_000));
    walk();
    assertThat(shown("#message")).contains("more than 100 levels of brackets");
    assertThat(marked("wrong")).isEqualTo("(");
    assertThat(marked("keyword")).isEmpty();
    paste("SELECT 1");
    walk();
    assertThat(marked("keyword")).isEqualTo("SELECT");
    assertThat(place().timeline().walk().sql()).isEqualTo("SELECT 1");
  }

  private void assertIsBriefAfter(Runnable move) throws Exception {
    interact(move);
    List<Text> texts = read(() -> textsIn(editor().getScene().getRoot()));
    assertThat(texts.size()).isLessThan(MOST_TEXTS);
    List<Text> typed = read(() -> textsIn(editor()));
    assertThat(
            texts.stream()
                .filter(it -> !typed.contains(it))
                .filter(it -> it.getText().length() > LONGEST_TEXT)
                .map(it -> it.getParent() + ""))
        .isEmpty();
    List<Shape> shapes = place().timeline().scene(place().moment(), 900, 500).shapes();
    assertThat(
            shapes.stream()
                .filter(it -> String.valueOf(it.tooltip()).length() > LONGEST_TEXT)
                .map(Shape::key))
        .isEmpty();
  }
}
