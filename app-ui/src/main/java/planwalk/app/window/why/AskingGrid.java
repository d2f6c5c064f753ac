package planwalk.app.window.why;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import planwalk.app.window.model.RowQuestions;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.parts.Controls;

/** A grid whose rows can be asked about, where they are the walk's result or a table's. */
public final class AskingGrid extends VBox {
  private final TableView<Integer> grid;
  private final TableView.TableViewSelectionModel<Integer> selection;
  private final ObservableValue<Sheet> sheet;
  private final RowQuestions questions;

  public AskingGrid(
      TableView<Integer> grid, ObservableValue<Sheet> sheet, RowQuestions questions, String help) {
    this.grid = grid;
    this.sheet = sheet;
    this.questions = questions;
    ObservableValue<String> invitation = questions.invitation(sheet);
    ObservableValue<Boolean> asks = invitation.map(text -> !text.isEmpty());
    this.selection = grid.getSelectionModel();
    grid.focusTraversableProperty().bind(asks);
    grid.setRowFactory(_ -> row());
    grid.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            questions.askAboutMark();
          }
        });
    selection
        .selectedIndexProperty()
        .subscribe(
            (_, row) -> {
              if (row.intValue() >= 0) {
                questions.mark(sheet.getValue(), row.intValue());
              }
            });
    questions.mark().subscribe(this::showMark);
    grid.itemsProperty().subscribe(() -> Platform.runLater(this::showMark));

    Label hint = Controls.label(invitation, "muted", "invitation");
    hint.setTooltip(Controls.tooltip(help));
    hint.setMinHeight(USE_PREF_SIZE);
    grid.setMinHeight(0);
    setVgrow(grid, Priority.ALWAYS);
    getChildren().addAll(grid, Controls.shownWhen(asks, hint));
  }

  private TableRow<Integer> row() {
    TableRow<Integer> row = new TableRow<>();
    row.setOnMouseClicked(
        click -> {
          if (click.getButton() == MouseButton.PRIMARY && !row.isEmpty()) {
            questions.ask(sheet.getValue(), row.getIndex());
          }
        });
    return row;
  }

  private void showMark() {
    Optional<RowQuestions.Mark> mark =
        questions.mark().getValue().filter(it -> it.sheet().equals(sheet.getValue()));
    if (mark.isEmpty()) {
      selection.clearSelection();
    } else if (selection.getSelectedIndex() != mark.get().row()) {
      selection.clearAndSelect(mark.get().row());
      // The grid's own scrollTo would move the row to the top even when it is in view.
      if (grid.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
        flow.scrollTo(mark.get().row());
      }
    }
  }
}
