package planwalk.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher through a link, in a project whose JDK and Maven are small scripts. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path home;
  private Path project;
  private Path source;

  private record Call(int status, String out, String err) {}

  @BeforeEach
  void layOutAProject() throws IOException {
    project = home.resolve("my project");
    source = write("my project/app-ui/src/main/Main.java", "");
    write("my project/pom.xml", "");
    write("my project/app-ui/pom.xml", "");
    Files.copy(Path.of("../planwalk"), project.resolve("planwalk"), COPY_ATTRIBUTES);

    write("a jdk/release", "JAVA_VERSION=\"25.0.1\"\n");
    script("a jdk/bin/javac", "");
    script(
        "a jdk/bin/java",
        """
        for word; do shift; [ "$word" != planwalk.app.Main ] || break; done
        printf '[%s]' "$@"; cat
        """);
    script(
        "bin/mvn",
        """
        echo built >>../builds
        echo "Maven's chatter"; cat; sleep 0.3
        [ ! -s app-ui/src/main/Main.java ] || exit 1
        mkdir -p target/app/lib
        """);
    Files.createSymbolicLink(home.resolve("bin/planwalk"), Path.of("../my project/planwalk"));
  }

  @Test
  void passesOnItsArgumentsAndInputAndBuildsOnlyOnce() throws Exception {
    Call first = finish(start());
    Call second = finish(start());

    assertThat(second).isEqualTo(new Call(0, "[run][SELECT * FROM t]input", ""));
    assertThat(first.out()).isEqualTo(second.out());
    assertThat(first.err()).startsWith("Building").doesNotContain("chatter");
    assertThat(builds()).hasSize(1);
  }

  @Test
  void buildsAgainWhenASourceIsNewerOrGone() throws Exception {
    finish(start());
    Files.setLastModifiedTime(source, FileTime.from(Instant.now()));
    finish(start());
    Files.delete(source);
    finish(start());

    assertThat(builds()).hasSize(3);
  }

  @Test
  void twoAtOnceShareOneBuild() throws Exception {
    Process one = start();
    Process other = start();

    assertThat(List.of(finish(one), finish(other))).allMatch(call -> call.status() == 0);
    assertThat(builds()).hasSize(1);
  }

  @Test
  void aFailedBuildIsShownAndTriedAgain() throws Exception {
    Files.writeString(source, "does not compile");
    Call failed = finish(start());

    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("chatter", "The build failed.");
    assertThat(finish(start())).isEqualTo(failed);
  }

  @Test
  void takesOverTheLockOfALauncherThatWasKilled() throws Exception {
    Process gone = new ProcessBuilder("true").start();
    gone.waitFor();
    Path target = Files.createDirectory(project.resolve("target"));
    Files.createSymbolicLink(target.resolve("lock"), Path.of(Long.toString(gone.pid())));

    assertThat(finish(start()).status()).isZero();
  }

  @Test
  @EnabledIf("isDebian")
  void installsOnlyTheLibrariesThatACommandNeeds() throws Exception {
    pretendToLackLibraries(0);

    assertThat(finish(start()).err()).doesNotContain("install");
    assertThat(finish(start("export")).err())
        .contains("apt-get install", "libfontconfig1")
        .doesNotContain("libfreetype6", "libgtk");
    assertThat(finish(start("query.sql")).err()).contains("apt-get install", "libgtk-3-0");
  }

  @Test
  @EnabledIf("isDebian")
  void installsNothingForAUserWhoCannotBeAsked() throws Exception {
    pretendToLackLibraries(1000);
    Call call = finish(start("export"));

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).startsWith("To install what Planwalk needs, run: sudo apt-get install");
  }

  static boolean isDebian() {
    return Files.exists(Path.of("/etc/debian_version"));
  }

  private void pretendToLackLibraries(int user) throws IOException {
    script("bin/id", "echo " + user);
    script("bin/ldconfig", "echo 'libfreetype.so.6 (libc6) => /lib/libfreetype.so.6'");
    script("bin/apt-get", "echo apt-get \"$@\"");
    script("bin/sudo", "echo sudo \"$@\"");
  }

  private Process start() throws IOException {
    return start("run");
  }

  private Process start(String command) throws IOException {
    ProcessBuilder launcher =
        new ProcessBuilder(home.resolve("bin/planwalk").toString(), command, "SELECT * FROM t")
            .directory(home.toFile())
            .redirectInput(write("input", "input").toFile());
    launcher.environment().put("JAVA_HOME", home.resolve("a jdk").toString());
    launcher.environment().put("DISPLAY", "unused");
    launcher.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
    return launcher.start();
  }

  private static Call finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Call(process.waitFor(), out, err);
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(home.resolve("builds"));
  }

  private void script(String name, String body) throws IOException {
    Files.setPosixFilePermissions(
        write(name, "#!/bin/sh\n" + body), PosixFilePermissions.fromString("rwx------"));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.writeString(home.resolve(name), text);
  }
}
