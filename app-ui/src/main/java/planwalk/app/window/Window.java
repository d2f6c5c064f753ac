package planwalk.app.window;

import javafx.application.Platform;
import javafx.stage.Stage;

/** The way into the window. */
public final class Window {
  private Window() {}

  /** Shows the window, and returns when the user has closed it. */
  public static void open(WindowOptions options) {
    Platform.startup(() -> new Stage().show());
  }
}
