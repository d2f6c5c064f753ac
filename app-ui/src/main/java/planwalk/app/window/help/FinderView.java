package planwalk.app.window.help;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import planwalk.app.window.help.Finder.Line;
import planwalk.app.window.help.Finder.Listing;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.parts.Deferred;
import planwalk.planner.outline.Words;

/** The {@link Finder}, over the rest of the window. The arrows, Enter and Esc work it. */
public final class FinderView extends StackPane {
  private static final int LONGEST_TITLE = 240;
  private static final int LINES_A_PAGE = 8;

  private final Finder finder;
  private final TextField field = new TextField();
  private final ListView<Line> list = new ListView<>();
  private @Nullable Node hadKeyboard;

  public FinderView(Finder finder) {
    this.finder = finder;
    setId("finder");
    ObservableValue<String> name =
        finder.listing().map(now -> now.map(Listing::name).orElse("List"));
    field.setId("finder-field");
    field.textProperty().bindBidirectional(finder.typed());
    field.accessibleTextProperty().bind(name.map(it -> "Search: " + it));
    list.accessibleTextProperty().bind(name);
    list.setCellFactory(_ -> new Cell());
    list.setPlaceholder(Controls.label("Nothing here has those words.", "muted"));
    Button close = Controls.button("close-finder", Feather.X, "Close  (Esc)", finder::close);

    Label invitation =
        Controls.label(
            finder.listing().map(now -> now.map(Listing::invitation).orElse("")), "muted");
    HBox header = new HBox(Controls.label(name, "name"), invitation, Controls.spacer(), close);
    VBox card = Controls.styled(new VBox(Controls.styled(header, "heading"), field, list), "card");
    VBox.setVgrow(list, Priority.ALWAYS);
    StackPane shade = Controls.styled(new StackPane(), "shade");
    shade.setOnMousePressed(_ -> finder.close());
    setAlignment(card, Pos.TOP_CENTER);
    setVisible(false);
    card.visibleProperty().bind(visibleProperty());
    getChildren().addAll(shade, new Deferred(card));

    addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    finder.listing().subscribe(this::show);
    finder
        .hits()
        .subscribe(
            hits -> {
              list.getItems().setAll(hits);
              list.getSelectionModel().selectFirst();
              list.scrollTo(0);
            });
  }

  private void show(Optional<Listing> listing) {
    if (listing.isPresent()) {
      hadKeyboard = isVisible() ? hadKeyboard : getScene().getFocusOwner();
      setVisible(true);
      field.requestFocus();
    } else {
      if (hadKeyboard != null) {
        hadKeyboard.requestFocus();
      }
      hadKeyboard = null;
      setVisible(false);
    }
  }

  private void keyPressed(KeyEvent event) {
    Line chosen = list.getSelectionModel().getSelectedItem();
    switch (event.getCode()) {
      case ESCAPE -> finder.close();
      case ENTER -> Optional.ofNullable(chosen).ifPresent(finder::choose);
      case UP -> move(-1);
      case DOWN -> move(1);
      case PAGE_UP -> move(-LINES_A_PAGE);
      case PAGE_DOWN -> move(LINES_A_PAGE);
      // A screen reader reads the lines only while the list has the keyboard.
      case TAB -> (field.isFocused() ? list : field).requestFocus();
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void move(int distance) {
    int last = Math.max(0, list.getItems().size() - 1);
    int index = Math.clamp(list.getSelectionModel().getSelectedIndex() + distance, 0, last);
    list.getSelectionModel().select(index);
    list.scrollTo(Math.max(0, index - LINES_A_PAGE / 2));
  }

  private final class Cell extends ListCell<Line> {
    Cell() {
      setPrefWidth(0); // So that it wraps, and the list does not scroll sideways.
      setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(finder::choose));
    }

    @Override
    protected double computePrefHeight(double width) {
      Node content = getGraphic();
      double sides = snappedLeftInset() + snappedRightInset();
      double room = (width < 0 ? list.getWidth() : width) - sides;
      return snappedTopInset()
          + snappedBottomInset()
          + (content == null ? 16 : content.prefHeight(room));
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      setGraphic(line == null ? null : content(line));
      setAccessibleText(
          line == null
              ? null
              : String.join(". ", brief(line.title()), line.detail(), line.aside()));
    }

    private static Node content(Line line) {
      Label title =
          Controls.label(brief(line.title()), line.detail().isEmpty() ? "plain" : "term-name");
      Label detail = Controls.label(line.detail(), "muted");
      title.setWrapText(true);
      detail.setWrapText(true);
      VBox words = line.detail().isEmpty() ? new VBox(title) : new VBox(title, detail);
      HBox.setHgrow(words, Priority.ALWAYS);
      return new HBox(16, words, Controls.rigid(Controls.label(line.aside(), "muted")));
    }

    private static String brief(String text) {
      return Words.abridged(text, LONGEST_TITLE);
    }
  }
}
