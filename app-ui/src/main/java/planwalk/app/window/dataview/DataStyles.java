package planwalk.app.window.dataview;

import static java.util.Objects.requireNonNull;

import javafx.scene.Parent;

/** The stylesheet of this package's controls. */
public final class DataStyles {
  private DataStyles() {}

  public static void addTo(Parent root) {
    root.getStylesheets()
        .add(requireNonNull(DataStyles.class.getResource("data.css")).toExternalForm());
  }
}
