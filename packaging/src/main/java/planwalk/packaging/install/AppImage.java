package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import planwalk.app.Main;
import planwalk.app.start.ClassCache;

/** Planwalk as it is once installed: a Java runtime, the jars, their licences and a class cache. */
record AppImage(Project project, Platform platform) {
  /** Kept by hand, as jdeps fails on Calcite's jars. The Parquet reader needs jdk.jfr. */
  private static final String MODULES =
      "java.base,java.desktop,java.logging,java.management,java.naming,java.sql,java.xml,"
          + "jdk.charsets,jdk.jfr,jdk.management,jdk.unsupported";

  void build() throws IOException, InterruptedException {
    System.err.println("Trimming the Java runtime.");
    layOut(trimmedRuntime());
    addJars();
    Path app = platform.app();
    Files.copy(project.source("jvm.options"), app.resolve("jvm.options"));
    Files.copy(project.licence(), app.resolve("LICENSE.txt"));
    Files.writeString(
        app.resolve("THIRD-PARTY.txt"),
        Licences.text(project.libraryList(), project.source("notices.txt"), project.jars()));

    System.err.println("Rehearsing, to fill the class cache.");
    ClassCache.resetJarTimes(app);
    ClassCache.create(app, platform.runtime(), project.javaOptions());
  }

  private Path trimmedRuntime() throws IOException, InterruptedException {
    Path runtime = project.work("runtime");
    Tool.ofJdk("jlink")
        .with("--add-modules", MODULES, "--output", runtime)
        .with("--strip-java-debug-attributes", "--no-header-files", "--no-man-pages")
        .run();
    // Planwalk makes no sound, and this alone would make the package depend on ALSA.
    Files.deleteIfExists(runtime.resolve("lib/libjsound.so"));
    return runtime;
  }

  /** jpackage sees only the main jar, so that its launchers have the class path of the cache. */
  private void layOut(Path runtime) throws IOException, InterruptedException {
    Path input = project.work("input");
    Path mainJar = input.resolve(ClassCache.MAIN_JAR);
    Files.createDirectories(mainJar.getParent());
    Files.copy(project.jars().resolve(mainJar.getFileName()), mainJar);
    Tool jpackage =
        platform
            .imageMaker()
            .with("--type", "app-image", "--dest", project.work(""), "--runtime-image", runtime)
            .with("--input", input, "--main-jar", input.relativize(mainJar))
            .with("--main-class", Main.class.getName())
            .with("--java-options", "-XX:AOTCache=$APPDIR/" + ClassCache.FILE)
            .with("--java-options", "-D" + ClassCache.INSTALLED_IN + "=$APPDIR");
    project.javaOptions().forEach(option -> jpackage.with("--java-options", option));
    jpackage.run();
  }

  private void addJars() throws IOException {
    var natives = new NativeCode(platform.nativeFolders(), System.getProperty("os.arch"));
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(project.jars())) {
      for (Path jar : jars) {
        Path copy = platform.app().resolve("lib").resolve(jar.getFileName());
        if (Files.notExists(copy)) {
          natives.removeForeign(Files.copy(jar, copy));
        }
      }
    }
  }
}
