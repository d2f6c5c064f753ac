package planwalk.app.window.view;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planwalk.app.window.model.RowQuestions;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.why.RowSearchField;

/** Rows under their title, their count and any note on how to read them. */
final class SheetView extends VBox {
  SheetView(
      ObservableValue<Optional<Sheet>> shown, String id, RowQuestions questions, Node... buttons) {
    setId(id);
    ObservableValue<Sheet> sheet = shown.map(rows -> rows.orElse(Sheet.EMPTY));
    HBox header =
        new HBox(
            Controls.label(sheet.map(Sheet::title), "sheet-title"),
            Controls.rigid(Controls.label(sheet.map(Sheet::size), "muted")),
            Controls.spacer(),
            new RowSearchField(sheet, questions));
    header.getChildren().addAll(buttons);
    Label note = Controls.label(sheet.map(Sheet::note), "muted", "sheet-note");
    note.setMinHeight(USE_PREF_SIZE);
    Node grid = new RowGrid(sheet).asking(questions);
    setVgrow(grid, Priority.ALWAYS);
    getChildren()
        .addAll(
            Controls.styled(header, "sheet-header"),
            Controls.shownWhen(sheet.map(rows -> !rows.note().isEmpty()), note),
            grid);
    Controls.shownWhen(shown.map(Optional::isPresent), this);
  }
}
