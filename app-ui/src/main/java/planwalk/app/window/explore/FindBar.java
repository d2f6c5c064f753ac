package planwalk.app.window.explore;

import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import planwalk.app.window.parts.Controls;

/** A field for searching the plan, with buttons that go through the hits. */
public final class FindBar extends HBox {
  private final TextField field = new TextField();

  public FindBar(Explorer explorer) {
    getStyleClass().add("find-bar");
    Controls.shownWhen(explorer.finding(), this);
    field.setId("find-words");
    field.setAccessibleText("Find in the plan");
    field.setPromptText("Table, column or operator");
    field.textProperty().bindBidirectional(explorer.words());
    field.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            explorer.moveToHit(event.isShiftDown() ? -1 : 1);
          }
        });
    setHgrow(field, Priority.ALWAYS);
    getChildren()
        .addAll(
            field,
            Controls.rigid(Controls.label(explorer.tally(), "muted")),
            Controls.button(
                "previous-hit",
                Feather.CHEVRON_UP,
                "Previous  (Shift+Enter)",
                () -> explorer.moveToHit(-1)),
            Controls.button(
                "next-hit", Feather.CHEVRON_DOWN, "Next  (Enter)", () -> explorer.moveToHit(1)),
            Controls.button(
                "stop-finding", Feather.X, "Close  (Esc twice)", explorer::stopFinding));
  }

  public void takeKeyboard() {
    field.requestFocus();
    field.selectAll();
  }
}
