package planwalk.app.window.parts;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small parts that every panel needs. */
public final class Controls {
  private Controls() {}

  public static <T extends Node> T styled(T node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  public static Label label(String text, String... styleClasses) {
    return styled(new Label(text), styleClasses);
  }

  public static Label label(ObservableValue<String> text, String... styleClasses) {
    Label label = label("", styleClasses);
    label.textProperty().bind(text);
    return label;
  }

  /** A borderless button. */
  public static Button button(String id, @Nullable Node graphic, String help) {
    Button button = styled(new Button("", graphic), "quiet");
    button.setId(id);
    explainOnHover(button, help);
    button.setAccessibleText(help);
    return rigid(button);
  }

  /** The same with an icon, and with what it does. */
  public static Button button(String id, Ikon icon, String help, Runnable action) {
    Button button = button(id, new FontIcon(icon), help);
    button.setOnAction(_ -> action.run());
    return button;
  }

  /** Lets a label take as many lines as it needs. */
  public static Label wrapped(Label label) {
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** Whether a key that goes to this target is being typed. */
  public static boolean takesText(@Nullable EventTarget target) {
    return target instanceof CodeArea || target instanceof TextInputControl;
  }

  /** One of several choices. A view model says whether it is the chosen one, not the last click. */
  public static ToggleButton choice(
      String text, String help, ObservableValue<Boolean> chosen, Runnable choose) {
    ToggleButton button =
        new ToggleButton(text) {
          @Override
          public void fire() {
            choose.run();
          }
        };
    button.selectedProperty().bind(chosen);
    if (!help.isEmpty()) {
      explainOnHover(button, help);
    }
    return button;
  }

  public static <T> void fill(
      MenuButton menu, List<T> choices, Function<T, String> text, Consumer<T> choose) {
    menu.getItems().clear();
    for (T choice : choices) {
      MenuItem item = new MenuItem(text.apply(choice));
      item.setMnemonicParsing(false);
      item.setOnAction(_ -> choose.accept(choice));
      menu.getItems().add(item);
    }
  }

  /** Keeps a region from being squeezed when its row is short of room. */
  public static <T extends Region> T rigid(T region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  /** Gives a node a tooltip when the pointer first comes, as each one is a window to be built. */
  public static void explainOnHover(Node node, String text) {
    node.setAccessibleHelp(text);
    node.addEventHandler(
        MouseEvent.MOUSE_ENTERED,
        new EventHandler<>() {
          @Override
          public void handle(MouseEvent event) {
            node.removeEventHandler(MouseEvent.MOUSE_ENTERED, this);
            Tooltip.install(node, tooltip(text));
          }
        });
  }

  public static Tooltip tooltip(String text) {
    Tooltip tooltip = new Tooltip(text);
    tooltip.setShowDelay(Duration.millis(400));
    tooltip.setShowDuration(Duration.INDEFINITE);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(420);
    return tooltip;
  }

  /**
   * What makes a stack a card, as its first child. Round corners are slow to paint in software, and
   * JavaFX always paints a parent's, but skips a sibling that an opaque rectangle covers.
   */
  public static Node cardGround() {
    return new StackPane(styled(new Region(), "card"), styled(new Region(), "card-inside"));
  }

  /** Takes up the spare width of a row. */
  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Shows a node, and gives it room, only while a condition holds. */
  public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }
}
