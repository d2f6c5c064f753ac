package planwalk.app.window.dataview;

import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.data.RowEditor;
import planwalk.app.window.parts.Controls;
import planwalk.executor.type.Field;

/** A small table as a grid of fields. Enter or leaving a field stores it. */
public final class RowEditorView extends VBox {
  private static final double CHARACTER_WIDTH = 7.6;
  private static final double CELL_PADDING = 18;
  private static final int NARROWEST = 4;
  private static final int WIDEST = 24;

  private final RowEditor editor;
  private final ScrollPane scroll = new ScrollPane();

  public RowEditorView(RowEditor editor) {
    this.editor = editor;
    setId("row-editor");
    MenuButton table = Controls.styled(new MenuButton(), "small");
    table.setMnemonicParsing(false);
    table.setAccessibleText("The table to edit");
    table.textProperty().bind(editor.grid().map(now -> now.map(RowEditor.Grid::table).orElse("")));
    editor.editable().subscribe(names -> Controls.fill(table, names, name -> name, editor::edit));
    Button add = Controls.button("add-row", new FontIcon(Feather.PLUS), "Add a row at the end");
    add.setText("Row");
    add.setOnAction(
        _ -> {
          editor.addRow();
          scroll.layout();
          scroll.setVvalue(1);
        });
    Button done = Controls.button("close-editor", Feather.CHECK, "Close the grid", editor::close);
    done.setText("Done");

    Label problem = Controls.label(editor.problem(), "problem");
    problem.setMinHeight(USE_PREF_SIZE);
    setVgrow(scroll, Priority.ALWAYS);
    scroll.setMinHeight(0);
    getChildren()
        .addAll(
            Controls.styled(new HBox(table, Controls.spacer(), add, done), "table-tools"),
            scroll,
            Controls.shownWhen(editor.problem().map(it -> !it.isEmpty()), problem));
    editor.grid().subscribe(now -> scroll.setContent(now.map(this::cells).orElse(null)));
    editor
        .grid()
        .map(Optional::isPresent)
        .subscribe(
            isOpen -> {
              if (isOpen) {
                Platform.runLater(table::requestFocus);
              }
            });
  }

  private Node cells(RowEditor.Grid grid) {
    GridPane cells = Controls.styled(new GridPane(), "cells");
    double[] widths =
        IntStream.range(0, grid.fields().size()).mapToDouble(i -> width(grid, i)).toArray();
    for (int column = 0; column < widths.length; column++) {
      Field field = grid.fields().get(column);
      Label name = Controls.label(field.name(), "column-name");
      name.setTooltip(Controls.tooltip(field.name() + "  " + field.type()));
      name.setMaxWidth(widths[column]);
      cells.add(name, column + 1, 0);
    }
    for (int row = 0; row < grid.cells().size(); row++) {
      cells.add(Controls.rigid(Controls.label(String.valueOf(row + 1), "row-number")), 0, row + 1);
      for (int column = 0; column < widths.length; column++) {
        cells.add(field(grid, row, column, widths[column]), column + 1, row + 1);
      }
      cells.add(delete(row), widths.length + 1, row + 1);
    }
    return cells;
  }

  private TextField field(RowEditor.Grid grid, int row, int column, double width) {
    TextField field = new TextField(grid.cells().get(row).get(column));
    field.setId("cell-" + row + "-" + column);
    field.setAccessibleText(grid.fields().get(column).name() + ", row " + (row + 1));
    field.setPromptText("NULL");
    field.setPrefWidth(width);
    Runnable store = () -> editor.set(grid, row, column, field.getText());
    field.setOnAction(_ -> store.run());
    field.focusedProperty().subscribe(store);
    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          boolean undoes = event.getCode() == KeyCode.Z && !event.isShiftDown();
          if (event.isShortcutDown()
              && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)
              && editor.has(row, column, field.getText())
              && editor.step(undoes)) {
            event.consume();
            // The grid has been made anew.
            Platform.runLater(
                () ->
                    Optional.ofNullable(lookup("#" + field.getId())).ifPresent(Node::requestFocus));
          }
        });
    field.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            event.consume();
            field.requestFocusTraversal(
                event.getCode() == KeyCode.UP ? TraversalDirection.UP : TraversalDirection.DOWN);
          }
        });
    return Controls.rigid(field);
  }

  private Button delete(int row) {
    return Controls.button(
        "delete-" + row, Feather.X, "Delete row " + (row + 1), () -> editor.deleteRow(row));
  }

  private static double width(RowEditor.Grid grid, int column) {
    int longest =
        grid.cells().stream()
            .mapToInt(row -> row.get(column).length())
            .reduce(grid.fields().get(column).name().length(), Math::max);
    return Math.clamp(longest, NARROWEST, WIDEST) * CHARACTER_WIDTH + CELL_PADDING;
  }
}
