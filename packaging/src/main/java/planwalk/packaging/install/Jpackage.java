package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What every platform's calls of jpackage share. */
final class Jpackage {
  private Jpackage() {}

  static Tool named(String name, String version) {
    // Windows shows the description as the program's name.
    return Tool.ofJdk("jpackage")
        .with("--name", name, "--app-version", version, "--description", "Planwalk")
        .with("--vendor", "Planwalk", "--copyright", "The Planwalk authors");
  }

  /** Completes a call so that it packs an image as an installer of the given type. */
  static Tool packing(Tool call, Project project, String type, Path image) {
    return call.with("--type", type, "--app-image", image, "--dest", project.work("packed"));
  }

  /** What such a call made. jpackage has its own way of naming it on each system. */
  static Path packed(Project project) throws IOException {
    try (Stream<Path> packed = Files.list(project.work("packed"))) {
      return packed.findAny().orElseThrow();
    }
  }
}
