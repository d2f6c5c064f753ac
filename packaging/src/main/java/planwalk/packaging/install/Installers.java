package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * {@code planwalk package}: wraps the app that the launcher built in this platform's installers.
 */
public final class Installers {
  private static final long MEGABYTE = 1_000_000;
  private static final long MOST_MEGABYTES = 100;

  private Installers() {}

  /** Takes the checkout's folder, and prints the name of each file that it made. */
  public static void main(String[] args) throws InterruptedException {
    if (args.length != 1) {
      System.err.println("planwalk: 'package' takes no arguments");
      System.exit(2);
    }
    try {
      Project project = new Project(Path.of(args[0]).toAbsolutePath().normalize());
      Platform platform = Platform.current(project);
      new AppImage(project, platform).build();
      System.err.println("Compressing the installers.");
      for (Path installer : platform.installers()) {
        checkSize(installer);
        System.out.println(installer);
      }
    } catch (IOException e) {
      System.err.println("planwalk: could not package: " + e.getMessage());
      System.exit(1);
    }
  }

  static void checkSize(Path installer) throws IOException {
    long megabytes = Math.ceilDiv(Files.size(installer), MEGABYTE);
    if (megabytes > MOST_MEGABYTES) {
      throw new IOException(
          "%s has %d MB, and the limit is %d"
              .formatted(installer.getFileName(), megabytes, MOST_MEGABYTES));
    }
  }
}
