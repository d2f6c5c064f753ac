package planwalk.app.window;

import static java.util.Objects.requireNonNull;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import planwalk.app.saved.WalkFile;

/**
 * How the desktop knows the window: by its name and icon, and as what opens saved walks. JavaFX
 * offers the name and the opening only in Glass, its inner layer.
 */
final class Shell {
  private Shell() {}

  /**
   * Call it once, before the stage is shown.
   *
   * @param given the file on the command line, if any
   * @param open takes a walk that is double-clicked on macOS, where it is an event and no argument
   */
  static void attach(Stage stage, @Nullable Path given, Consumer<List<Path>> open) {
    for (String icon : List.of("icon-32.png", "icon-128.png")) {
      stage.getIcons().add(new Image(requireNonNull(Shell.class.getResourceAsStream(icon))));
    }
    Application glass = Application.GetApplication();
    // Linux desktops match a window to its menu entry by this name.
    glass.setName("Planwalk");
    glass.setEventHandler(new Opener(glass.getEventHandler(), given, open));
  }

  /** Glass has room for one handler, so this passes on the events that JavaFX's own takes. */
  private static final class Opener extends Application.EventHandler {
    private final Application.EventHandler javaFx;
    private final Consumer<List<Path>> open;

    /** macOS also reports the command line's words as files to open. */
    private final Set<Path> echoes = new HashSet<>();

    Opener(Application.EventHandler javaFx, @Nullable Path given, Consumer<List<Path>> open) {
      this.javaFx = javaFx;
      this.open = open;
      if (given != null) {
        echoes.add(given.toAbsolutePath());
      }
    }

    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] names) {
      for (String name : names) {
        Path file = Path.of(name).toAbsolutePath();
        if (!echoes.remove(file) && file.toFile().isFile() && WalkFile.isWalk(file)) {
          Platform.runLater(() -> open.accept(List.of(file)));
        }
      }
    }

    @Override
    public void handleQuitAction(Application glass, long time) {
      javaFx.handleQuitAction(glass, time);
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
      javaFx.handlePreferencesChanged(preferences);
    }
  }
}
