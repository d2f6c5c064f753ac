package planwalk.executor.file;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where Planwalk keeps what it remembers for a user. */
public final class UserFolder {
  private UserFolder() {}

  /** The platform's usual place. It may not exist yet. */
  public static Path usual() {
    return of(
        System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
  }

  static Path of(String system, Map<String, String> environment, Path home) {
    if (system.startsWith("Windows")) {
      return named(environment, "APPDATA")
          .orElse(home.resolve("AppData/Roaming"))
          .resolve("Planwalk");
    }
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Planwalk");
    }
    return named(environment, "XDG_DATA_HOME")
        .orElse(home.resolve(".local/share"))
        .resolve("planwalk");
  }

  private static Optional<Path> named(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
  }
}
