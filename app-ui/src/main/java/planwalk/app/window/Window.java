package planwalk.app.window;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.saved.SavedWalks;
import planwalk.app.window.view.Look;
import planwalk.app.window.view.MainView;
import planwalk.visualizer.screen.ScreenFonts;

/** The way into the window. */
public final class Window {
  private static final double BEST_WIDTH = 1440;
  private static final double BEST_HEIGHT = 900;
  private static final double LEAST_WIDTH = 1200;
  private static final double LEAST_HEIGHT = 640;

  private Window() {}

  /** Shows the window, and returns when the user has closed it. */
  public static void open(WindowOptions options) {
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    Platform.startup(
        () -> {
          try {
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            Stage stage = new Stage();
            stage.setOnHidden(_ -> closed.complete(true));
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
            show(
                stage,
                options,
                Math.min(BEST_WIDTH, screen.getWidth()),
                Math.min(BEST_HEIGHT, screen.getHeight()));
          } catch (RuntimeException e) {
            closed.completeExceptionally(e);
          }
        });
    try {
      closed.join();
    } finally {
      Platform.exit();
    }
  }

  static Workbench show(Stage stage, WindowOptions options, double width, double height) {
    Workbench workbench = new Workbench(Platform::runLater);
    SavedWalks savedWalks = new SavedWalks(workbench, Platform::runLater);
    // The data loads while the controls are being built.
    Path walk = options.walk();
    if (walk == null) {
      workbench.start(options.dataset(), options.data(), options.sql(), options.settings());
    } else {
      savedWalks.open(walk);
    }
    ScreenFonts.load();
    MainView view = new MainView(workbench, savedWalks);
    Scene scene = new Scene(view, width, height);
    workbench.theme().subscribe(theme -> Look.apply(theme, scene));
    stage.setScene(scene);
    stage.setTitle("Planwalk");
    view.requestFocus();
    stage.show();
    return workbench;
  }
}
