package planwalk.app.window.export;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.FileChooser;
import planwalk.visualizer.export.Format;

/** The system's own file chooser and clipboard. */
public final class SystemDesktop implements Desktop {
  private final Node owner;
  private Optional<File> latestFolder = Optional.empty();

  public SystemDesktop(Node owner) {
    this.owner = owner;
  }

  @Override
  public Optional<Path> chooseFile(String title, String suggestion, List<Format> formats) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialFileName(suggestion);
    latestFolder.filter(File::isDirectory).ifPresent(chooser::setInitialDirectory);
    // One filter for all, as it is the name's ending that decides the format.
    List<String> patterns = formats.stream().map(it -> "*." + it.extension()).toList();
    chooser
        .getExtensionFilters()
        .add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
    Optional<File> file = Optional.ofNullable(chooser.showSaveDialog(owner.getScene().getWindow()));
    latestFolder = file.map(File::getParentFile).or(() -> latestFolder);
    return file.map(File::toPath);
  }

  @Override
  public void copyText(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  @Override
  public void copyPicture(byte[] png) {
    Image image = new Image(new ByteArrayInputStream(png));
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
  }
}
