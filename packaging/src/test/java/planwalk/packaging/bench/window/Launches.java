package planwalk.packaging.bench.window;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import planwalk.app.start.ClassCache;

/** Starts fresh JVMs as the launcher does, in a home of their own, and collects their figures. */
final class Launches implements AutoCloseable {
  private final Path scratch = Files.createTempDirectory("planwalk-bench");
  private final Path probes = scratch.resolve("probes.jar");
  private final Path root;
  private final Path app;

  /** Lists of figures by their names. A name alone stands for the ms since the launch. */
  record Figures(Map<String, List<Double>> byName) {
    List<Double> all(String name) {
      return byName.get(name);
    }

    double only(String name) {
      return all(name).getFirst();
    }
  }

  /** Has the launcher bring the app and its cache up to date. */
  Launches() throws IOException, InterruptedException {
    Path classes = classFolder();
    root =
        Stream.iterate(classes, Path::getParent)
            .filter(folder -> Files.isRegularFile(folder.resolve("planwalk")))
            .findFirst()
            .orElseThrow();
    app = root.resolve("target/app");
    // A cache can be trained only on jars.
    String own = Launches.class.getPackageName().replace('.', '/');
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", probes.toString(), "-C", classes.toString(), own);
    selectOne();
  }

  /** The ms that the launcher takes, from start to end. */
  double selectOne() throws IOException, InterruptedException {
    long start = System.nanoTime();
    run(root, List.of(root.resolve("planwalk").toString(), "run", "SELECT 1"));
    return (System.nanoTime() - start) / 1e6;
  }

  /** Each window finds what the last one left. The cache must be in use, or Java fails. */
  Figures planwalk(List<String> args) throws IOException, InterruptedException {
    return java(using(app.resolve(ClassCache.FILE)), Student.class, args);
  }

  Figures empty(List<String> size) throws IOException, InterruptedException {
    return java(List.of(), EmptyWindow.class, size);
  }

  /** The empty window, with a cache that holds its own classes and no others. */
  Figures cachedEmpty(List<String> size) throws IOException, InterruptedException {
    Path cache = scratch.resolve("empty.aot");
    if (!Files.exists(cache)) {
      java(List.of("-XX:AOTCacheOutput=" + cache), EmptyWindow.class, size);
    }
    return java(using(cache), EmptyWindow.class, size);
  }

  /** The next window is a user's first. */
  void forget() throws IOException {
    delete(scratch.resolve("data"));
  }

  @Override
  public void close() throws IOException {
    delete(scratch);
  }

  private static List<String> using(Path cache) {
    return List.of("-XX:AOTMode=on", "-XX:AOTCache=" + cache);
  }

  private Figures java(List<String> options, Class<?> main, List<String> args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + root.resolve("packaging/src/main/jvm.options"));
    command.addAll(options);
    command.addAll(List.of("-Dprism.order=sw", "-Duser.home=" + scratch.resolve("data")));
    command.add("-Djavafx.cachedir=" + scratch.resolve("libraries"));
    // With a jar from elsewhere behind it, Java knows the cache's jar only by the rehearsal's path.
    command.addAll(List.of("-cp", ClassCache.MAIN_JAR + File.pathSeparator + probes));
    command.add(main.getName());
    command.addAll(args);
    return run(app, command);
  }

  private Figures run(Path folder, List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeAll(List.of("XDG_DATA_HOME", "APPDATA"));
    Map<String, List<Double>> figures = new HashMap<>();
    StringBuilder said = new StringBuilder();
    long start = System.nanoTime();
    Process process = builder.start();
    try (BufferedReader lines = process.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        double sinceLaunch = (System.nanoTime() - start) / 1e6;
        said.append(line).append('\n');
        if (line.matches("[a-z]+( [\\d.E]+)?")) {
          String[] words = line.split(" ", 2);
          figures
              .computeIfAbsent(words[0], _ -> new ArrayList<>())
              .add(words.length > 1 ? Double.parseDouble(words[1]) : sinceLaunch);
        }
      }
      if (process.waitFor() != 0) {
        throw new IOException("this failed: " + String.join(" ", command) + "\n" + said);
      }
    } finally {
      process.destroyForcibly();
    }
    return new Figures(figures);
  }

  private static Path classFolder() throws IOException {
    try {
      return Path.of(Launches.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
