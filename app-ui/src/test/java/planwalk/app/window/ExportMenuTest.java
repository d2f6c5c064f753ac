package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExportMenuTest extends WindowDriver {
  @Test
  void copiesFromTheMenuAndByAKeyInTheEditor() throws Exception {
    clickOn("#export").clickOn("Copy plan as LaTeX");
    await(() -> Clipboard.getSystemClipboard().hasString());
    assertThat(read(() -> Clipboard.getSystemClipboard().getString())).contains("\\pi");

    String sql = sql();
    push(KeyCode.CONTROL, KeyCode.E).push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.C);
    await(() -> Clipboard.getSystemClipboard().hasImage());
    assertThat(read(() -> Clipboard.getSystemClipboard().getImage().getWidth())).isEqualTo(1920);
    assertThat(sql()).isEqualTo(sql);
  }
}
