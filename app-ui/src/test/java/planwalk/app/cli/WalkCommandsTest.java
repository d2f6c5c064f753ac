package planwalk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkCommandsTest {
  private static final String FIXTURE = "src/test/resources/walks/version-1.planwalk";

  @TempDir Path folder;

  private record Call(int status, String out, String err) {}

  @Test
  void aSavedWalkGivesThePictureThatWasSavedAndTheSameRandomRows() {
    String sql = "DELETE FROM enrolled WHERE student_id = 1; SELECT grade, random() FROM enrolled";
    Path walk = folder.resolve("x.planwalk");
    assertThat(Exported.to(walk, "--at", "run:2", sql).err())
        .contains("enrolled: The values of grade go in");

    Call rows = call("run", "-f", walk);
    assertThat(rows.status).isZero();
    assertThat(rows).isEqualTo(call("run", "-f", walk));
    assertThat(call("export", "--format=svg", "-f", walk))
        .isEqualTo(call("export", "--format=svg", "--at=run:2", "-f", walk));
    assertThat(call("explain", "--set=workers=2", "-f", walk).out).contains("Gather");
  }

  @Test
  void savingAgainKeepsThePlaceTheNotesAndTheBreakpoints() {
    Path copy = folder.resolve("copy.planwalk");
    call("export", "-f", FIXTURE, "-o", copy);
    assertThat(copy).content().contains("becomes a mark join", "null_mark", "\"lane\": 0");
  }

  @Test
  void aFileOutsideTheFolderIsReadOnlyOnRequest() throws IOException {
    Path data = Files.writeString(folder.resolve("large.csv"), "n\n" + "07\n".repeat(100_001));
    Path walk = Files.createDirectory(folder.resolve("walks")).resolve("x.planwalk");
    call("export", "--data", data, "--type=n=text", "-o", walk, "SELECT max(n) FROM large");

    Call refused = call("run", "-f", walk);
    assertThat(refused.status).isEqualTo(2);
    assertThat(refused.err).contains(data.toString(), "--read-outside");
    assertThat(call("run", "--read-outside", "--format=csv", "-f", walk).out).endsWith("\n07\n");
  }

  @Test
  void aWalkTakesNoOtherDataAndABadOneOpensNoWindow() throws IOException {
    assertThat(call("run", "--dataset=flights", "-f", FIXTURE).err).contains("its own data");
    Path cut = Files.writeString(folder.resolve("cut.planwalk"), "{\n  \"planwalk\": 1,");
    assertThat(call(cut).err).contains("cut.planwalk: the file is cut short");
  }

  private static Call call(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Cli.execute(
            new Terminal(InputStream.nullInputStream(), out, new PrintWriter(err), false),
            Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Call(status, out.toString(), err.toString());
  }
}
