package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An MSI that installs for one user, and so needs no administrator. */
record Windows(Project project) implements Platform {
  private static final String NAME = "Planwalk";
  private static final String CONSOLE = "planwalk-console";

  /** By this Windows knows that one release replaces another. It must never change. */
  private static final String UPGRADE_CODE = "288b802c-d814-408a-8403-c7d0af22a050";

  @Override
  public Path app() {
    return image().resolve("app");
  }

  @Override
  public Path runtime() {
    return image().resolve("runtime");
  }

  @Override
  public List<String> nativeFolders() {
    return List.of("win", "windows");
  }

  @Override
  public Tool imageMaker() {
    return jpackage()
        .with("--add-launcher", CONSOLE + "=" + project.source("windows/console.properties"));
  }

  @Override
  public List<Path> installers() throws IOException, InterruptedException {
    addCommand();
    Jpackage.packing(jpackage(), project, "msi", image())
        .with("--resource-dir", project.source("windows"), "--license-file", project.licence())
        .with("--file-associations", project.source("walk-file.properties"))
        .with("--win-per-user-install", "--win-upgrade-uuid", UPGRADE_CODE)
        .with("--win-menu", "--win-menu-group", NAME)
        .run();
    return List.of(Files.move(Jpackage.packed(project), project.installer("windows", "msi")));
  }

  /**
   * Windows ignores case, so planwalk.exe cannot stand beside the window's Planwalk.exe. It gets a
   * folder of its own, which main.wxs puts on the PATH, and settings that point one level up.
   */
  private void addCommand() throws IOException {
    Path bin = image().resolve("bin");
    Files.createDirectories(bin.resolve("app"));
    Files.copy(image().resolve(CONSOLE + ".exe"), bin.resolve("planwalk.exe"));
    Files.writeString(
        bin.resolve("app/planwalk.cfg"),
        Files.readString(app().resolve(CONSOLE + ".cfg"))
            .replace("$APPDIR", "$ROOTDIR\\..\\app")
            .replace("[Application]", "[Application]\r\napp.runtime=$ROOTDIR\\..\\runtime"));
  }

  private Tool jpackage() {
    return Jpackage.named(NAME, project.version())
        .with("--icon", project.source("icon/planwalk.ico"));
  }

  private Path image() {
    return project.work(NAME);
  }
}
