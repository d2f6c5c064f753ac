package planwalk.app.window.export;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.parts.Controls;

/** The Export menu, and the keys of its items. */
public final class ExportMenu extends MenuButton {
  private static final KeyCombination OPEN = KeyCombination.valueOf("Shortcut+Shift+X");
  private static final Set<Export> FIRST_OF_A_GROUP =
      EnumSet.of(Export.MARK, Export.COPY_MERMAID, Export.SAVE_RESULT);

  private final Exporter exporter;
  private final Map<Export, MenuItem> items = new EnumMap<>(Export.class);

  public ExportMenu(Exporter exporter) {
    this.exporter = exporter;
    setId("export");
    setTooltip(Controls.tooltip("Export  (" + OPEN.getDisplayText() + ")"));
    setAccessibleText("Export");
    Controls.rigid(Controls.styled(this, "quiet", "no-arrow"));
    for (Export export : Export.values()) {
      if (FIRST_OF_A_GROUP.contains(export)) {
        getItems().add(new SeparatorMenuItem());
      }
      MenuItem item = new MenuItem(export.label());
      item.setAccelerator(KeyCombination.valueOf(export.key()));
      item.setOnAction(_ -> exporter.perform(export));
      items.put(export, item);
      getItems().add(item);
    }
    MenuItem cancel = new MenuItem("Cancel the export  (Esc)");
    cancel.setOnAction(_ -> exporter.cancel());
    getItems().add(cancel);

    FontIcon icon = new FontIcon();
    setGraphic(icon);
    exporter
        .activity()
        .subscribe(
            what -> {
              icon.setIconCode(what.isEmpty() ? Feather.SHARE : Feather.LOADER);
              cancel.setVisible(!what.isEmpty());
              refresh();
            });
    setOnShowing(_ -> refresh());
    // Ahead of the editor, which would keep some of these keys for itself.
    sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                scene.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
              }
            });
  }

  private void refresh() {
    items.forEach(
        (export, item) -> {
          item.setText(exporter.label(export));
          item.setDisable(!exporter.isPossible(export));
        });
  }

  private void keyPressed(KeyEvent event) {
    if (isDisabled()) {
      return;
    }
    boolean isTyping = Controls.takesText(event.getTarget());
    if (OPEN.match(event)) {
      event.consume();
      show();
    } else if (event.getCode() == KeyCode.ESCAPE && !isTyping && exporter.cancel()) {
      event.consume();
    }
    items.forEach(
        (export, item) -> {
          if (item.getAccelerator().match(event)) {
            event.consume();
            hide();
            exporter.perform(export);
          }
        });
  }
}
