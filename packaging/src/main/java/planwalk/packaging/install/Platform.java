package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What differs from one operating system's installer to another's. */
sealed interface Platform permits Linux, MacOs, Windows {
  static Platform current(Project project) throws IOException {
    return switch (System.getProperty("os.name")) {
      case "Linux" -> new Linux(project);
      case "Mac OS X" -> new MacOs(project);
      case String name when name.startsWith("Windows") -> new Windows(project);
      case String name -> throw new IOException("there is no installer for " + name);
    };
  }

  /** The image's folder of Planwalk's own files. */
  Path app();

  /** The image's Java runtime. */
  Path runtime();

  /** What jars call the folder of their native code for this system, in lower case. */
  List<String> nativeFolders();

  /** A call of jpackage that names the app, to make its image. */
  Tool imageMaker();

  /** Adds the {@code planwalk} command to the finished image, and packs it. */
  List<Path> installers() throws IOException, InterruptedException;
}
