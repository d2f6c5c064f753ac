package planwalk.app.window.editor;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.fxmisc.richtext.CodeArea;
import planwalk.app.window.parts.Controls;
import planwalk.executor.table.Table;

/** The list of names under the caret. The keyboard stays with the editor while it shows. */
final class CompletionPopup {
  private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
  private static final int MOST_SHOWN = 9;

  private final CodeArea area;
  private final Supplier<List<Table>> tables;
  private final VBox rows = Controls.styled(new VBox(), "completions");
  private final Popup popup = new Popup();
  private Completions offered = Completions.NONE;
  private String offeredIn = "";
  private int selected;

  CompletionPopup(CodeArea area, Supplier<List<Table>> tables) {
    this.area = area;
    this.tables = tables;
    popup.getContent().add(rows);
    popup.setAutoHide(true);
    popup.setConsumeAutoHidingEvents(false);
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    area.setOnKeyTyped(this::keyTyped);
    area.focusedProperty().subscribe(_ -> popup.hide());
  }

  private void keyTyped(KeyEvent event) {
    String typed = event.getCharacter();
    if (event.isShortcutDown() || typed.chars().allMatch(Character::isISOControl)) {
      return;
    }
    // The editor has yet to insert the character.
    Platform.runLater(() -> offer(false));
  }

  private void keyPressed(KeyEvent event) {
    // On a busy machine, keys come before the list has caught up with the ones before them.
    if (popup.isShowing() && isOutdated()) {
      offer(false);
    }
    if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
      offer(true);
      event.consume();
    } else if (popup.isShowing()) {
      steer(event);
    }
  }

  private void steer(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.UP || key == KeyCode.DOWN) {
      select(Math.floorMod(selected + (key == KeyCode.UP ? -1 : 1), offered.names().size()));
      event.consume();
    } else if (key == KeyCode.ENTER || key == KeyCode.TAB) {
      accept(selected);
      event.consume();
    } else if (key == KeyCode.BACK_SPACE) {
      Platform.runLater(() -> offer(false));
    } else if (key.isNavigationKey() || key == KeyCode.DELETE || event.isShortcutDown()) {
      popup.hide();
    }
  }

  private void offer(boolean asked) {
    offeredIn = area.getText();
    offered = Completions.at(offeredIn, area.getCaretPosition(), tables.get());
    if (offered.names().isEmpty() || !(asked || offered.eager()) || !area.isFocused()) {
      popup.hide();
      return;
    }
    select(0);
    area.layout();
    area.getCaretBounds()
        .ifPresent(caret -> popup.show(area, caret.getMinX() - 24, caret.getMaxY()));
  }

  private void select(int index) {
    selected = index;
    int first = Math.max(0, selected - MOST_SHOWN + 1);
    int end = Math.min(offered.names().size(), first + MOST_SHOWN);
    rows.getChildren().clear();
    for (int i = first; i < end; i++) {
      rows.getChildren().add(row(i));
    }
    if (end < offered.names().size()) {
      String more = "… " + (offered.names().size() - end) + " more";
      rows.getChildren().add(Controls.label(more, "muted", "more"));
    }
  }

  private Node row(int index) {
    Completions.Name name = offered.names().get(index);
    HBox row =
        new HBox(
            Controls.label(name.name(), "code"),
            Controls.spacer(),
            Controls.label(name.detail(), "muted"));
    row.pseudoClassStateChanged(SELECTED, index == selected);
    row.setOnMouseClicked(_ -> accept(index));
    return Controls.styled(row, "completion");
  }

  private void accept(int index) {
    popup.hide();
    if (!isOutdated()) {
      area.replaceText(
          offered.word().start(), offered.word().end(), offered.names().get(index).sql());
    }
  }

  private boolean isOutdated() {
    return !offeredIn.equals(area.getText());
  }
}
