package planwalk.app.window.view;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.app.window.model.Browser;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.tables.Placements;
import planwalk.app.window.tables.Relation;

/**
 * The tables and views, which unfold to their columns, keys and indexes. A click shows the rows,
 * and one on a placement offers the others.
 */
final class TableBrowser extends TreeView<TableBrowser.Line> {
  /** A table or view, or one of its parts. */
  record Line(String relation, @Nullable Feather icon, String text, String detail) {
    boolean isPlacement() {
      return icon == PLACEMENT;
    }
  }

  private static final Feather PLACEMENT = Feather.SERVER;
  private static final double ROW_HEIGHT = 26;

  private final Browser browser;
  private final Consumer<Placements.Offer> place;
  private final ContextMenu placements = new ContextMenu();

  TableBrowser(Browser browser, Consumer<Placements.Offer> place) {
    super(new TreeItem<>());
    this.browser = browser;
    this.place = place;
    setAccessibleText("Tables and views");
    getStyleClass().add("tables");
    setShowRoot(false);
    setFixedCellSize(ROW_HEIGHT);
    setCellFactory(_ -> new LineCell());
    setOnKeyPressed(
        event -> {
          TreeItem<Line> item = getSelectionModel().getSelectedItem();
          if (event.getCode() == KeyCode.ENTER && item != null) {
            open(item);
          }
        });
    browser.relations().subscribe(this::refill);
  }

  private void open(TreeItem<Line> item) {
    Line line = item.getValue();
    if (!line.isPlacement()) {
      browser.browse(line.relation());
      return;
    }
    placements.getItems().clear();
    for (Placements.Offer offer : browser.placements(line.relation())) {
      RadioMenuItem choice = new RadioMenuItem(offer.text());
      choice.setMnemonicParsing(false);
      choice.setSelected(offer.isCurrent());
      choice.setOnAction(_ -> place.accept(offer));
      placements.getItems().add(choice);
    }
    Object cell = queryAccessibleAttribute(AccessibleAttribute.ROW_AT_INDEX, getRow(item));
    placements.show(cell instanceof Node shown ? shown : this, Side.BOTTOM, ROW_HEIGHT, 0);
  }

  private void refill(List<Relation> relations) {
    Set<String> unfolded =
        getRoot().getChildren().stream()
            .filter(TreeItem::isExpanded)
            .map(item -> item.getValue().relation())
            .collect(Collectors.toSet());
    List<TreeItem<Line>> items = relations.stream().map(TableBrowser::item).toList();
    items.forEach(item -> item.setExpanded(unfolded.contains(item.getValue().relation())));
    getSelectionModel().clearSelection();
    getRoot().getChildren().setAll(items);
  }

  private static TreeItem<Line> item(Relation relation) {
    String name = relation.name();
    TreeItem<Line> item = new TreeItem<>(new Line(name, null, name, relation.summary()));
    for (Relation.Part part : relation.parts()) {
      item.getChildren()
          .add(new TreeItem<>(new Line(name, icon(part.kind()), part.text(), part.detail())));
    }
    return item;
  }

  private static @Nullable Feather icon(Relation.Kind kind) {
    return switch (kind) {
      case COLUMN -> null;
      case KEY -> Feather.KEY;
      case REFERENCE -> Feather.LINK_2;
      case CHECK -> Feather.CHECK;
      case INDEX -> Feather.SEARCH;
      case ORDER -> Feather.ARROW_DOWN;
      case PLACEMENT -> PLACEMENT;
      case QUERY -> Feather.EYE;
    };
  }

  private final class LineCell extends TreeCell<Line> {
    private final Tooltip whole = Controls.tooltip("");

    LineCell() {
      // With no width of its own, a cell fits the view instead of making it scroll sideways.
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      if (empty || line == null) {
        setGraphic(null);
        setTooltip(null);
        return;
      }
      TreeItem<Line> item = getTreeItem();
      Label text = Controls.label(line.text(), item.isLeaf() ? "code" : "table-name");
      text.setGraphic(line.icon() == null ? null : new FontIcon(line.icon()));
      HBox row =
          new HBox(
              8, text, Controls.spacer(), Controls.rigid(Controls.label(line.detail(), "muted")));
      if (line.isPlacement()) {
        row.getChildren().add(new FontIcon(Feather.CHEVRON_DOWN));
      }
      row.setOnMousePressed(
          _ -> {
            item.setExpanded(true);
            open(item);
          });
      row.setAlignment(Pos.CENTER_LEFT);
      whole.setText(line.text() + "  " + line.detail());
      setTooltip(line.icon() == null ? null : whole);
      setGraphic(row);
    }
  }
}
