package planwalk.app.window;

import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import planwalk.app.state.Appearance;
import planwalk.app.window.lessonview.SystemChooser;
import planwalk.app.window.look.Look;
import planwalk.app.window.look.Preferences;
import planwalk.app.window.view.MainView;
import planwalk.app.window.whole.Models;
import planwalk.executor.file.UserFolder;

/** The way into the window. */
public final class Window {
  private static final double LEAST_WIDTH = 1200;
  private static final double LEAST_HEIGHT = 640;

  private Window() {}

  /** Shows the window, and returns when the user has closed it. */
  public static void open(WindowOptions options) {
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    Warmup.ofPlanner();
    Platform.startup(
        () -> {
          try {
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            Stage stage = new Stage();
            stage.setOnHidden(_ -> closed.complete(true));
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
            WindowThread windowThread = new WindowThread();
            Models models = Models.of(windowThread, UserFolder.usual(), new SystemChooser(stage));
            MainView view =
                fill(
                    stage,
                    options,
                    models,
                    Math.min(Appearance.FRESH.width(), screen.getWidth()),
                    Math.min(Appearance.FRESH.height(), screen.getHeight()));
            Shell.attach(stage, options.file(), view::open);
            windowThread.startAfterFirstFrameOf(stage.getScene());
            stage.show();
            Warmup.ofPictures();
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

  /** Makes a stage ready to show. The size is that of a first start. */
  static MainView fill(
      Stage stage, WindowOptions options, Models models, double width, double height) {
    Preferences preferences = models.workbench().preferences();
    preferences.platformReducesMotion().bind(Platform.getPreferences().reducedMotionProperty());
    preferences.screenReader().bind(Platform.accessibilityActiveProperty());
    // The state is read while the controls are being built.
    Restoration restoration = new Restoration(stage, models, options, width, height);
    CompletableFuture<Void> fonts = CompletableFuture.runAsync(Look::loadFonts, Warmup.BACKGROUND);
    Look.dressControls(preferences.theme().get());
    fonts.join();
    Warmup.ofText();
    restoration.restoreIfRead();
    MainView view = new MainView(models);
    restoration.restoreIfRead();
    Scene scene = restoration.scene(new Region());
    preferences.theme().subscribe(theme -> Look.apply(theme, scene));
    scene.setRoot(view); // After the stylesheets, or it would be styled twice.
    stage.setScene(scene);
    stage.setTitle("Planwalk");
    stage.setOnCloseRequest(
        request -> {
          view.requestFocus(); // It keeps a note or a cell that is being written.
          if (!models.mayClose()) {
            request.consume();
          }
        });
    stage.setOnHiding(
        _ -> {
          models.classroom().keepDraft();
          models.keeper().flush();
          models.keeper().close();
        });
    view.requestFocus();
    return view;
  }
}
