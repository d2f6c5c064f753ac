package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import planwalk.app.Main;

/** Where packaging finds its inputs and leaves its outputs, in a checkout. */
record Project(Path root) {
  String version() {
    return Main.class.getPackage().getImplementationVersion();
  }

  /** A file that is kept beside these sources. */
  Path source(String name) {
    return root.resolve("packaging/src/main").resolve(name);
  }

  Path licence() {
    return root.resolve("LICENSE");
  }

  /** The jars that the launcher built and gathered. */
  Path jars() {
    return root.resolve("target/app/lib");
  }

  /** Maven's list of those jars' licences. */
  Path libraryList() {
    return root.resolve("app-ui/target/quick/THIRD-PARTY.txt");
  }

  List<String> javaOptions() throws IOException {
    return Files.readAllLines(source("jvm.options")).stream()
        .filter(line -> line.startsWith("-"))
        .toList();
  }

  /** A place for what is half done. The launcher has removed any that was there. */
  Path work(String name) {
    return root.resolve("target/package/work").resolve(name);
  }

  /** What an installer is called, such as {@code planwalk-1.0-linux-x64.deb}. */
  Path installer(String system, String extension) {
    String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
    return root.resolve("target/package")
        .resolve("planwalk-%s-%s-%s.%s".formatted(version(), system, processor, extension));
  }
}
