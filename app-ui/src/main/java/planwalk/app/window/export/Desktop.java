package planwalk.app.window.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import planwalk.visualizer.export.Format;

/** What an export needs from outside the window. */
public interface Desktop {
  /** Asks where to save. Empty if the user thinks better of it. */
  Optional<Path> chooseFile(String title, String suggestion, List<Format> formats);

  void copyText(String text);

  void copyPicture(byte[] png);
}
