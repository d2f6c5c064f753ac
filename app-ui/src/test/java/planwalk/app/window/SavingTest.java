package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import planwalk.datasets.Dataset;
import planwalk.planner.settings.Settings;

class SavingTest extends WindowDriver {
  @Test
  void aLongFileNameLeavesTheWholeWindowInView() throws Exception {
    Dataset named =
        new Dataset("week 7, hash joins that spill.planwalk", List.of(), Settings.DEFAULTS, "");
    interact(() -> workbench.visit(named, "SELECT 1", () -> {}));
    settle();

    double width = read(() -> lookup(".top-bar").query().getLayoutBounds().getWidth());
    assertThat(width).isEqualTo(1280);
  }

  @Test
  void aNoteIsWrittenAndFoundByKeyAndTheDialogListsTheData() throws Exception {
    paste("CREATE TABLE pay AS SELECT 'Mei' AS who, 9 AS wage; SELECT who FROM pay");
    walk();
    assertThat(shows("#notes")).isFalse();

    push(KeyCode.SHORTCUT, KeyCode.N);
    await(() -> lookup("#note-field").query().isFocused());
    write("us 3").type(KeyCode.ENTER);
    type(KeyCode.DIGIT2);
    assertThat(shown("#notes")).contains("No note on this moment", "1 note");
    type(KeyCode.U);
    assertThat(shown("#note-text")).isEqualTo("us 3");

    clickOn("#save");
    await(() -> lookup("#consent").tryQuery().isPresent());
    assertThat(shown("#consent")).contains("1 note", "The values of who go in", "Of wage, only");
    clickOn("Cancel");
    await(() -> lookup("#consent").tryQuery().isEmpty());

    paste("SELECT 1");
    walk();
    assertThat(shown("#notes")).contains("1 unsaved note on an earlier query");
    push(KeyCode.SHORTCUT, KeyCode.N);
    await(() -> lookup("#note-field").query().isFocused());
    write("half");
    var window = editor().getScene().getWindow();
    interact(() -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
    await(() -> lookup("#consent").tryQuery().isPresent());
    assertThat(shown("#consent")).contains("lose 1 note", "us 3").doesNotContain("half");
    assertThat(read(models.savedWalks().notes().text()::getValue)).isEqualTo("half");
    assertThat(window.isShowing()).isTrue();
    clickOn("Close without saving");
    await(() -> !window.isShowing());
    interact(((Stage) window)::show);
  }
}
