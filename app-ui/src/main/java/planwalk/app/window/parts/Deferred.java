package planwalk.app.window.parts;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/**
 * Stands in for a panel, which joins the window only when it is first made visible. JavaFX styles
 * and skins hidden controls too, and most panels are hidden at the start.
 */
public final class Deferred extends StackPane {
  private final Node panel;

  public Deferred(Node panel) {
    this.panel = panel;
    visibleProperty().bind(panel.visibleProperty());
    managedProperty().bind(panel.visibleProperty());
    setPickOnBounds(false);
    // This comes before any listener for the new value, which may want to give the panel the focus.
    panel.visibleProperty().addListener(_ -> admit());
    admit();
  }

  private void admit() {
    if (panel.isVisible() && getChildren().isEmpty()) {
      getChildren().add(panel);
    }
  }
}
