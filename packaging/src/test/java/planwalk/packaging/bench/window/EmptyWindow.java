package planwalk.packaging.bench.window;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** The least that JavaFX can show: no control, no text and no stylesheet. */
final class EmptyWindow {
  private EmptyWindow() {}

  /** Takes a width and a height, and ends after its first frame. */
  public static void main(String[] args) {
    var first = Frames.announceFirst();
    Platform.startup(
        () -> {
          Stage stage = new Stage();
          stage.setScene(
              new Scene(new Pane(), Integer.parseInt(args[0]), Integer.parseInt(args[1])));
          stage.show();
        });
    first.join();
    System.exit(0);
  }
}
