package planwalk.app.window;

import java.nio.file.Path;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import planwalk.app.state.Appearance;
import planwalk.app.state.WindowState;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.look.Preferences;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.whole.Models;

/** Puts the window as it was left, and then opens whatever its command line named. */
final class Restoration {
  private final Stage stage;
  private final Models models;
  private final WindowOptions options;
  private final Preferences preferences;
  private final Playback playback;

  /** Of the scene, when the window was last neither maximised nor filling the screen. */
  private double width;

  private double height;
  private boolean isDone;

  /** The size is that of a first start. */
  Restoration(Stage stage, Models models, WindowOptions options, double width, double height) {
    this.stage = stage;
    this.models = models;
    this.options = options;
    this.preferences = models.workbench().preferences();
    this.playback = models.workbench().viewer().playback();
    this.width = width;
    this.height = height;
    var _ = models.keeper().found().whenComplete((_, _) -> Platform.runLater(this::restoreIfRead));
  }

  Scene scene(Parent root) {
    return new Scene(root, width, height);
  }

  /** It never waits. The earlier it finds the state read, the less the user sees change. */
  void restoreIfRead() {
    var found = models.keeper().found();
    if (isDone || !found.isDone()) {
      return;
    }
    isDone = true;
    WindowState state = found.join().state();
    apply(state.appearance());
    Path file = options.file();
    boolean isLesson = file != null && Classroom.isLesson(file);
    boolean wantsNewTab = !isLesson && options.namesSomething();
    boolean isResumed = models.tabs().restore(state, wantsNewTab);
    if (file != null && isLesson) {
      models.classroom().open(file);
    } else if (!isResumed) {
      open();
    }
    models.keeper().keep(this::appearance);
  }

  private void open() {
    Workbench workbench = models.workbench();
    Path file = options.file();
    if (options.sql() != null) {
      workbench.draft().write(options.sql());
    }
    if (file != null) {
      models.savedWalks().open(file);
    } else if (options.data().isEmpty()) {
      workbench.start(options.dataset(), options.sql(), options.settings());
    } else {
      models
          .data()
          .importer()
          .start(
              options.dataset(),
              options.data(),
              options.types(),
              loaded -> workbench.open(loaded, options.sql(), options.settings()));
    }
  }

  private void apply(Appearance kept) {
    preferences.theme().set(kept.theme());
    preferences.sideShare().set(kept.sideShare());
    preferences.queryShare().set(kept.queryShare());
    preferences.zoom().set(kept.zoom());
    preferences.chosenMotion().set(kept.reducedMotion());
    playback.setSpeed(kept.speed());
    if (!kept.toured()) {
      models.tour().start();
    }
    if (!kept.equals(Appearance.FRESH)) {
      resize(kept);
    }
  }

  /** The screen may be smaller than the one that the window was left on. */
  private void resize(Appearance kept) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    width = Math.max(stage.getMinWidth(), Math.min(kept.width(), screen.getWidth()));
    height = Math.max(stage.getMinHeight(), Math.min(kept.height(), screen.getHeight()));
    if (stage.isShowing()) {
      stage.setWidth(stage.getWidth() - stage.getScene().getWidth() + width);
      stage.setHeight(stage.getHeight() - stage.getScene().getHeight() + height);
    }
    stage.setMaximized(kept.maximized());
  }

  private Appearance appearance() {
    if (stage.isShowing() && !stage.isMaximized() && !stage.isFullScreen()) {
      width = Math.max(1, stage.getScene().getWidth());
      height = Math.max(1, stage.getScene().getHeight());
    }
    return new Appearance(
        (int) width,
        (int) height,
        stage.isMaximized(),
        preferences.sideShare().get(),
        preferences.queryShare().get(),
        preferences.theme().get(),
        preferences.zoom().get(),
        playback.speed().getValue(),
        preferences.chosenMotion().get(),
        true);
  }
}
