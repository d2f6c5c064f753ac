package planwalk.app.window.tabs;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.tabs.Tabs.Heading;

/**
 * A button for each tab, once there are several. When titles do not fit, the others show a number.
 */
public final class TabStrip extends FlowPane {
  private static final double NARROWEST_TITLE = 84;
  private static final double WIDEST_TITLE = 190;
  private static final double CLOSE_AND_MARGINS = 56;

  private final Tabs tabs;
  private final Node close;

  /** {@code close} stands beside the tab in front. */
  public TabStrip(Tabs tabs, Node close) {
    this.tabs = tabs;
    this.close = close;
    setId("tabs");
    setMinHeight(USE_PREF_SIZE);
    tabs.headings().subscribe(this::refill);
    // Buttons that are made during a layout would show for a frame with no skin.
    widthProperty().subscribe(() -> Platform.runLater(this::refill));
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  private void refill() {
    List<Heading> all = tabs.headings().getValue();
    double share = (getWidth() - CLOSE_AND_MARGINS) / Math.max(1, all.size()) - getHgap();
    boolean isCrowded = share < NARROWEST_TITLE;
    List<Node> buttons = new ArrayList<>();
    for (Heading heading : all) {
      int index = buttons.size();
      String name = "Tab " + (index + 1) + ": " + heading.title() + ", on " + heading.dataset();
      ToggleButton button =
          Controls.choice(
              isCrowded && !heading.isInFront() ? String.valueOf(index + 1) : heading.title(),
              name,
              new SimpleBooleanProperty(heading.isInFront()),
              () -> tabs.turnTo(index));
      button.setId("tab-" + (index + 1));
      button.setAccessibleText(name);
      button.setMnemonicParsing(false);
      button.setMaxWidth(isCrowded ? 1.5 * NARROWEST_TITLE : Math.min(share, WIDEST_TITLE));
      Controls.styled(button, "quiet");
      buttons.add(heading.isInFront() ? Controls.styled(new HBox(button, close), "front") : button);
    }
    getChildren().setAll(buttons);
  }
}
