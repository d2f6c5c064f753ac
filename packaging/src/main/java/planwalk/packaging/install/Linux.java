package planwalk.packaging.install;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import planwalk.app.start.ClassCache;

/** A portable archive and, where there is dpkg to make one, a Debian package. */
record Linux(Project project) implements Platform {
  private static final String NAME = "planwalk";

  /** jpackage finds what the runtime needs, but not what is loaded from inside JavaFX's jars. */
  private static final String PACKAGES =
      "libgtk-3-0, libxtst6, libfreetype6, libfontconfig1, libpangoft2-1.0-0, fonts-dejavu-core";

  @Override
  public Path app() {
    return image().resolve("lib/app");
  }

  @Override
  public Path runtime() {
    return image().resolve("lib/runtime");
  }

  @Override
  public List<String> nativeFolders() {
    return List.of("linux");
  }

  @Override
  public Tool imageMaker() {
    return Jpackage.named(NAME, project.version())
        .with(
            "--icon",
            project.root().resolve("app-ui/src/main/resources/planwalk/app/window/icon-128.png"));
  }

  @Override
  public List<Path> installers() throws IOException, InterruptedException {
    // jpackage's own launcher can neither mend the C locale nor take PLANWALK_JAVA_OPTS.
    Path command = image().resolve("bin").resolve(NAME);
    Files.copy(project.source("planwalk.sh"), command, REPLACE_EXISTING, COPY_ATTRIBUTES);
    Files.delete(image().resolve("lib/libapplauncher.so"));

    Path archive = project.installer("linux", "tar.xz");
    Tool tar = new Tool("tar").with("--owner=0", "--group=0", "--mode=go=u-w", "-cJf", archive);
    tar.with("-C", project.work(""), NAME).withEnvironment(Map.of("XZ_OPT", "-1 -T0"));
    if (Files.notExists(Path.of("/usr/bin/dpkg-deb"))) {
      System.err.println("There is no dpkg-deb here, so there will be no .deb.");
      tar.run();
      return List.of(archive);
    }
    tar.runBeside(debMaker());
    return List.of(
        Files.move(Jpackage.packed(project), project.installer("linux", "deb")), archive);
  }

  private Tool debMaker() {
    return Jpackage.packing(imageMaker(), project, "deb", image())
        .with("--resource-dir", project.source("linux"), "--linux-package-deps", PACKAGES)
        .withEnvironment(
            Map.of(
                // The default, xz, takes several times as long to pack and to install.
                "DPKG_DEB_COMPRESSOR_TYPE", "zstd",
                "DPKG_DEB_COMPRESSOR_LEVEL", "9",
                // For planwalk-post-image.sh.
                "SHELL", "/bin/sh",
                "SOURCES", project.source("").toString(),
                "JAR_TIME", ClassCache.JAR_TIME.toString()));
  }

  private Path image() {
    return project.work(NAME);
  }
}
