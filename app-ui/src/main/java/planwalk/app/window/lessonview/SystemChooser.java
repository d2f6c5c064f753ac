package planwalk.app.window.lessonview;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import planwalk.app.window.lesson.Chooser;

/** The system's own file choosers. */
public record SystemChooser(Window owner) implements Chooser {
  @Override
  public Optional<Path> lesson(String title) {
    return Optional.ofNullable(chooser(title, "*.md").showOpenDialog(owner)).map(File::toPath);
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
  }

  @Override
  public Optional<Path> toSave(String title, String suggestion) {
    FileChooser chooser = chooser(title, "*" + suggestion.substring(suggestion.lastIndexOf('.')));
    chooser.setInitialFileName(suggestion);
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
  }

  private static FileChooser chooser(String title, String pattern) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(pattern, pattern));
    return chooser;
  }
}
