package planwalk.app.window;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import planwalk.app.window.data.OwnData;
import planwalk.app.window.debugger.Debugger;
import planwalk.app.window.lesson.Chooser;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lessonview.SystemChooser;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.saved.SavedWalks;
import planwalk.app.window.view.Look;
import planwalk.app.window.view.MainView;
import planwalk.lessons.classroom.ProgressStore;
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
                ProgressStore.usual(),
                new SystemChooser(stage),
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

  static Workbench show(
      Stage stage,
      WindowOptions options,
      ProgressStore progress,
      Chooser chooser,
      double width,
      double height) {
    Workbench workbench = new Workbench(Platform::runLater);
    Debugger debugger = new Debugger(workbench.viewer(), Platform::runLater);
    SavedWalks savedWalks = new SavedWalks(workbench, debugger.breakpoints(), Platform::runLater);
    OwnData data = new OwnData(workbench);
    Classroom classroom = new Classroom(workbench, Platform::runLater, progress, chooser);
    stage.setOnHiding(_ -> classroom.keepDraft());
    // The data loads while the controls are being built.
    Path file = options.file();
    if (file != null && Classroom.isLesson(file)) {
      classroom.open(file);
    } else if (file != null) {
      savedWalks.open(file);
    } else if (options.data().isEmpty()) {
      workbench.start(options.dataset(), options.sql(), options.settings());
    } else {
      data.importer()
          .start(
              options.dataset(),
              options.data(),
              options.types(),
              loaded -> workbench.open(loaded, options.sql(), options.settings()));
    }
    workbench.draft().write(Objects.requireNonNullElse(options.sql(), ""));
    ScreenFonts.load();
    MainView view = new MainView(workbench, debugger, savedWalks, data, classroom);
    Scene scene = new Scene(view, width, height);
    workbench.theme().subscribe(theme -> Look.apply(theme, scene));
    stage.setScene(scene);
    stage.setTitle("Planwalk");
    stage.setOnCloseRequest(
        request -> {
          view.requestFocus(); // It keeps a note that is being written.
          if (!savedWalks.mayClose()) {
            request.consume();
          }
        });
    view.requestFocus();
    stage.show();
    return workbench;
  }
}
