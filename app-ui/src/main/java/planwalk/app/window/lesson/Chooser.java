package planwalk.app.window.lesson;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for files. Each answer is empty if they think better of it. */
public interface Chooser {
  Optional<Path> lesson(String title);

  Optional<Path> folder(String title);

  Optional<Path> toSave(String title, String suggestion);
}
