package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import planwalk.app.window.model.Aside;
import planwalk.app.window.model.Sheet;

class OwnDataWindowTest extends WindowDriver {
  @Test
  void pastesCellsChoosesATypeAndPutsANullIn() throws Exception {
    String cells = "Id\tBorn\n1\t01/02/2024\n2\t03/04/2024\n";
    interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, cells)));
    push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V);
    await(() -> lookup("#preview").tryQuery().isPresent());
    assertThat(shown("#preview")).contains("could have the day or the month first");

    clickOn("Choose…").clickOn("Date, day first").clickOn("Load");
    settle();
    assertThat(shown("#large-rows")).contains("2024-02-01");

    push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.E);
    paste("SELECT count(id) FROM pasted");
    walk();
    clickOn("#cell-1-0").push(KeyCode.END).push(KeyCode.BACK_SPACE).push(KeyCode.ENTER);
    await(
        () -> {
          Sheet result = workbench.viewer().panels().result().getValue();
          return result.rowCount() == 1 && result.rows().apply(0).equals(List.of(1L));
        });
    clickOn("#close-editor").clickOn("#schema");
    settle();
    assertThat(read(() -> workbench.viewer().panels().aside().getValue()))
        .containsInstanceOf(Aside.Schema.class);
  }
}
