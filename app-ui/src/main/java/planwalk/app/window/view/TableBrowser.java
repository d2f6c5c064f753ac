package planwalk.app.window.view;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.parts.Controls;
import planwalk.executor.table.Table;

/** The tables, each of which unfolds to its columns. Choosing one shows its rows. */
final class TableBrowser extends TreeView<TableBrowser.Line> {
  /** A table, or one of its columns. */
  record Line(Table table, String name, String detail) {}

  private static final double ROW_HEIGHT = 26;

  private final Workbench workbench;

  TableBrowser(Workbench workbench) {
    super(new TreeItem<>());
    this.workbench = workbench;
    getStyleClass().add("tables");
    setShowRoot(false);
    setFixedCellSize(ROW_HEIGHT);
    setCellFactory(_ -> new LineCell());
    setOnKeyPressed(
        event -> {
          TreeItem<Line> item = getSelectionModel().getSelectedItem();
          if (event.getCode() == KeyCode.ENTER && item != null) {
            workbench.panels().browse(item.getValue().table());
          }
        });
    workbench.tables().subscribe(_ -> refill());
    workbench.settings().subscribe(_ -> refill());
  }

  private void refill() {
    Set<String> unfolded =
        getRoot().getChildren().stream()
            .filter(TreeItem::isExpanded)
            .map(item -> item.getValue().name())
            .collect(Collectors.toSet());
    List<TreeItem<Line>> items = workbench.tables().getValue().stream().map(this::item).toList();
    items.forEach(item -> item.setExpanded(unfolded.contains(item.getValue().name())));
    getSelectionModel().clearSelection();
    getRoot().getChildren().setAll(items);
  }

  private TreeItem<Line> item(Table table) {
    TreeItem<Line> item = new TreeItem<>(new Line(table, table.name(), workbench.sizeOf(table)));
    for (var field : table.fields()) {
      item.getChildren()
          .add(new TreeItem<>(new Line(table, field.name(), field.type().toString())));
    }
    return item;
  }

  private final class LineCell extends TreeCell<Line> {
    LineCell() {
      // With no width of its own, a cell fits the view instead of making it scroll sideways.
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      if (empty || line == null) {
        setGraphic(null);
        return;
      }
      HBox row =
          new HBox(
              8,
              Controls.label(line.name(), getTreeItem().isLeaf() ? "code" : "table-name"),
              Controls.spacer(),
              Controls.rigid(Controls.label(line.detail(), "muted")));
      TreeItem<Line> item = getTreeItem();
      row.setOnMousePressed(
          _ -> {
            item.setExpanded(true);
            workbench.panels().browse(line.table());
          });
      row.setAlignment(Pos.CENTER_LEFT);
      setGraphic(row);
    }
  }
}
