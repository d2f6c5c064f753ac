package planwalk.app.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Java's ahead-of-time cache of an app folder: the classes that a {@link Rehearsal} used, ready
 * linked. Java ignores the cache unless the runtime, its options and each jar's size and time are
 * those of the rehearsal. The folder may move.
 */
public final class ClassCache {
  public static final String FILE = "classes.aot";

  /** Its manifest names the other jars, in an order that no copying can change. */
  public static final String MAIN_JAR = "lib/app-ui.jar";

  /** The system property in which an installed Planwalk's launcher names the app folder. */
  public static final String INSTALLED_IN = "planwalk.installed";

  /** The time of every installed jar. */
  public static final Instant JAR_TIME = Instant.parse("2025-01-01T00:00:00Z");

  private static final int PATIENCE_MINUTES = 5;

  private ClassCache() {}

  /** Makes the cache of the given app folder, for the Java and the options that run this. */
  public static void main(String[] args) throws IOException, InterruptedException {
    create(
        Path.of(args[0]),
        Path.of(System.getProperty("java.home")),
        ManagementFactory.getRuntimeMXBean().getInputArguments());
  }

  /** Fails if any of the rehearsal does. The cache then holds the part that worked. */
  public static void create(Path app, Path runtime, List<String> options)
      throws IOException, InterruptedException {
    Path home = Files.createTempDirectory("planwalk-rehearsal");
    List<String> command = new ArrayList<>();
    command.add(runtime.toAbsolutePath().resolve("bin/java").toString());
    command.addAll(options);
    // Machine code in the cache would suit only this machine's processor.
    command.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching"));
    command.addAll(List.of("-XX:AOTCacheOutput=" + FILE, "-cp", MAIN_JAR));
    command.addAll(List.of(Rehearsal.class.getName(), home.toString()));
    Path log = home.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(app.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    // The rehearsal must neither see nor change what Planwalk remembers for the user.
    builder.environment().keySet().removeAll(List.of("XDG_DATA_HOME", "APPDATA"));
    Process rehearsal = builder.start();
    try {
      if (!rehearsal.waitFor(PATIENCE_MINUTES, MINUTES) || rehearsal.exitValue() != 0) {
        throw new IOException(
            "the rehearsal failed:\n" + new String(Files.readAllBytes(log), UTF_8));
      }
    } finally {
      rehearsal.destroyForcibly().waitFor();
      deleteTree(home);
    }
  }

  /**
   * An MSI shifts files' times by the time zone, and a copy may reset them. Setting them back makes
   * the cache valid from the next start.
   */
  public static void repairIfInstalled() {
    String app = System.getProperty(INSTALLED_IN);
    if (app != null) {
      try {
        resetJarTimes(Path.of(app));
      } catch (IOException _) {
        // The folder is not this user's to change, so Planwalk goes on starting without the cache.
      }
    }
  }

  public static void resetJarTimes(Path app) throws IOException {
    FileTime time = FileTime.from(JAR_TIME);
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(app.resolve("lib"))) {
      for (Path jar : jars) {
        if (!Files.getLastModifiedTime(jar).equals(time)) {
          Files.setLastModifiedTime(jar, time);
        }
      }
    }
  }

  private static void deleteTree(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
