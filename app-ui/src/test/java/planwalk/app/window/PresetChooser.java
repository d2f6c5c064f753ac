package planwalk.app.window;

import java.nio.file.Path;
import java.util.Optional;
import planwalk.app.window.lesson.Chooser;

/** Stands in for the system's file choosers, which a robot cannot work. All is in one folder. */
public record PresetChooser(Path home) implements Chooser {
  @Override
  public Optional<Path> lesson(String title) {
    return Optional.of(home.resolve("lesson.md"));
  }

  @Override
  public Optional<Path> folder(String title) {
    return Optional.of(home);
  }

  @Override
  public Optional<Path> toSave(String title, String suggestion) {
    return Optional.of(home.resolve(suggestion));
  }
}
