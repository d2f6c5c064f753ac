package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class EditorTest extends WindowDriver {
  @Test
  void eachErrorIsExplainedInPlaceAndTheTextIsKept() throws Exception {
    assertError("SELECT * FORM student", "syntax error", "42601");
    assertThat(marked("wrong")).isEqualTo("FORM");

    assertError("SELECT nme\nFROM student", "column \"nme\" does not exist", "42703");
    assertThat(shown("#message")).contains("line 1, column 8");
    assertThat(marked("wrong")).isEqualTo("nme");

    assertError("SELECT 10 / (id - 2) FROM student", "division by zero", "22012");
    assertThat(marked("wrong")).contains("10 / (id - 2");

    assertError("SELECT (SELECT id FROM student) FROM course", "more than one row", "21000");
    assertThat(marked("wrong")).contains("SELECT id FROM student");
  }

  @Test
  void aRunawayQueryIsCancelledAndTheNextOneWorks() throws Exception {
    paste(
        """
        SELECT count(*)
        FROM generate_series(1, 1000000) a(x), generate_series(1, 1000000) b(y)
        WHERE x + y < 0""");
    push(KeyCode.CONTROL, KeyCode.ENTER);
    await(() -> isShown(lookup("#cancel").query()));
    clickOn("#cancel");
    settle();
    assertThat(shown("#message")).contains("57014");

    paste("SELECT 6 * 7");
    walk();
    type(KeyCode.R);
    assertThat(texts("#result-grid")).contains("42");
  }

  @Test
  void completesAnAliasesColumnsAsYouType() throws Exception {
    paste("SELECT 1 FROM enrolled e WHERE ");
    write("e.gr");
    await(() -> lookup(".completion").queryAll().size() == 1);
    type(KeyCode.ENTER);
    assertThat(sql()).isEqualTo("SELECT 1 FROM enrolled e WHERE e.grade");
    assertThat(marked("keyword")).isEqualTo("SELECTFROMWHERE");
  }

  @Test
  void keysThatOutrunTheListOfNamesLoseNoText() throws Exception {
    paste("SELECT 1 FROM enrolled e WHERE ");
    write("e.gr");
    await(() -> lookup(".completion").queryAll().size() == 1);
    // All in one turn of the window's thread, as on a busy machine.
    interact(
        () -> {
          for (char letter : "ade > 3".toCharArray()) {
            editor().fireEvent(key(KeyEvent.KEY_TYPED, "" + letter, KeyCode.UNDEFINED));
          }
          editor().fireEvent(key(KeyEvent.KEY_PRESSED, "", KeyCode.ENTER));
        });
    assertThat(sql()).isEqualTo("SELECT 1 FROM enrolled e WHERE e.grade > 3\n");
  }

  @Test
  void anErrorNamesItsPlaceOnlyInTheTextThatHadIt() throws Exception {
    assertError("SELECT nme\nFROM student", "line 1, column 8", "42703");
    paste("\n\nSELECT nme\nFROM student");
    assertThat(shown("#message")).contains("does not exist", "42703").doesNotContain("line 1");
  }

  @Test
  void aLineThatIsAddedAtTheTopOfALongTextIsSeen() throws Exception {
    paste("SELECT 1;\n".repeat(100));
    push(KeyCode.CONTROL, KeyCode.HOME);
    type(KeyCode.ENTER, KeyCode.ENTER);
    settle();
    assertThat(read(() -> editor().firstVisibleParToAllParIndex())).isZero();
  }

  @Test
  void completesTablesWhenAsked() throws Exception {
    paste("SELECT * FROM ");
    push(KeyCode.CONTROL, KeyCode.SPACE);
    await(() -> lookup(".completion").tryQuery().isPresent());
    type(KeyCode.DOWN, KeyCode.TAB);
    assertThat(sql()).isEqualTo("SELECT * FROM enrolled");
  }

  @Test
  void theTimelinesKeysAreTextWhileTyping() throws Exception {
    String title = shown("#title");
    paste("");
    type(KeyCode.DIGIT3, KeyCode.SPACE, KeyCode.R, KeyCode.LEFT, KeyCode.END);
    assertThat(sql()).isEqualTo("3 r");
    assertThat(shown("#title")).isEqualTo(title);

    type(KeyCode.ESCAPE, KeyCode.RIGHT);
    assertThat(shown("#title")).isNotEqualTo(title);
  }

  private static KeyEvent key(EventType<KeyEvent> type, String character, KeyCode code) {
    return new KeyEvent(type, character, "", code, false, false, false, false);
  }

  private void assertError(String sql, String message, String sqlState) throws Exception {
    paste(sql);
    walk();
    assertThat(shown("#message")).contains(message, sqlState).doesNotContain("Exception");
    assertThat(sql()).isEqualTo(sql);
  }
}
