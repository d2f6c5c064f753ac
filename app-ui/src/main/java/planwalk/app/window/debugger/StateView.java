package planwalk.app.window.debugger;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.debugger.StateBrowser.Entry;
import planwalk.app.window.parts.Controls;

/** In the picture's place: a list of what the engine holds, beside the rows of one entry. */
public final class StateView extends VBox {
  private static final double LIST_WIDTH = 290;
  private static final double STALE_OPACITY = 0.6;

  /** {@code grid} shows the browser's sheet. */
  public StateView(StateBrowser browser, Node grid, Node close) {
    setId("engine-state");
    getStyleClass().add("card");
    ListView<Entry> list = new ListView<>();
    list.setAccessibleText("What is inside the engine");
    list.setMinWidth(LIST_WIDTH);
    list.setMaxWidth(LIST_WIDTH);
    list.setPlaceholder(new Label());
    list.setFocusTraversable(false);
    list.setCellFactory(_ -> new EntryCell(browser));
    browser.entries().subscribe(all -> list.getItems().setAll(all));
    browser
        .chosen()
        .subscribe(
            now -> {
              int index = now.map(list.getItems()::indexOf).orElse(-1);
              list.getSelectionModel().select(index);
              if (!list.isHover()) {
                // A list that has just been refilled can scroll only once it is laid out.
                list.layout();
                list.scrollTo(Math.max(0, index - 2));
              }
            });
    grid.visibleProperty().bind(browser.sheet().map(it -> !it.fields().isEmpty()));
    HBox.setHgrow(grid, Priority.ALWAYS);
    HBox body = Controls.styled(new HBox(16, list, grid), "picture-frame");
    body.opacityProperty().bind(browser.isStale().map(is -> is ? STALE_OPACITY : 1));
    setVgrow(body, Priority.ALWAYS);
    HBox header =
        new HBox(
            Controls.label("Inside the engine", "picture-title"),
            Controls.spacer(),
            Controls.label(browser.note(), "badge"),
            close);
    getChildren().addAll(Controls.styled(header, "picture-header"), body);
    Controls.shownWhen(browser.isOpen(), this);
  }

  private static final class EntryCell extends ListCell<Entry> {
    EntryCell(StateBrowser browser) {
      setPrefWidth(0);
      setOnMousePressed(_ -> Optional.ofNullable(getItem()).ifPresent(browser::choose));
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      setGraphic(
          entry == null
              ? null
              : new VBox(
                  new HBox(
                      6,
                      Controls.label(entry.name(), "store-name"),
                      Controls.spacer(),
                      Controls.rigid(Controls.label(entry.size(), "muted"))),
                  Controls.label(entry.owner(), "muted")));
      setTooltip(entry == null ? null : Controls.tooltip(entry.name() + "\n" + entry.owner()));
    }
  }
}
