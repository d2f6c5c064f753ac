package planwalk.packaging.install;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A disk image, from which the user drags the app to Applications. */
record MacOs(Project project) implements Platform {
  private static final String NAME = "Planwalk";

  @Override
  public Path app() {
    return image().resolve("Contents/app");
  }

  @Override
  public Path runtime() {
    return image().resolve("Contents/runtime/Contents/Home");
  }

  @Override
  public List<String> nativeFolders() {
    return List.of("mac", "darwin");
  }

  @Override
  public Tool imageMaker() {
    return jpackage()
        .with("--icon", project.source("icon/planwalk.icns"))
        .with("--mac-app-category", "education")
        .with("--file-associations", project.source("walk-file.properties"));
  }

  @Override
  public List<Path> installers() throws IOException, InterruptedException {
    Path contents = image().resolve("Contents");
    Files.copy(
        project.source("planwalk.sh"), contents.resolve("Resources/planwalk"), COPY_ATTRIBUTES);
    for (String key : List.of("CFBundleShortVersionString", "CFBundleVersion")) {
      new Tool("plutil")
          .with("-replace", key, "-string", project.version(), contents.resolve("Info.plist"))
          .run();
    }
    // The image has changed since jpackage sealed it. "-" signs without a certificate.
    new Tool("codesign").with("--force", "--deep", "--sign", "-", image()).run();
    Jpackage.packing(jpackage(), project, "dmg", image()).run();
    // ULMO is LZMA. With jpackage's zlib, the image would come close to the limit on size.
    Path dmg = project.installer("macos", "dmg");
    new Tool("hdiutil")
        .with("convert", Jpackage.packed(project), "-format", "ULMO", "-o", dmg)
        .run();
    return List.of(dmg);
  }

  /** Here jpackage refuses a version below 1, so the real one is written in afterwards. */
  private static Tool jpackage() {
    return Jpackage.named(NAME, "1").with("--mac-package-identifier", "planwalk.app");
  }

  private Path image() {
    return project.work(NAME + ".app");
  }
}
