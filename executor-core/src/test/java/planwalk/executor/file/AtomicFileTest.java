package planwalk.executor.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aFailureLeavesTheEarlierFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "earlier");
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("full");
        };

    assertThatThrownBy(() -> AtomicFile.write(file, failing)).hasMessage("full");
    assertThat(file).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly("a.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "earlier");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file);

    AtomicFile.write(link, out -> out.write('x'));

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void refusesToReplaceAFolder() {
    assertThatThrownBy(() -> AtomicFile.write(folder, out -> out.write('x')))
        .hasMessageContaining("folder");
  }
}
