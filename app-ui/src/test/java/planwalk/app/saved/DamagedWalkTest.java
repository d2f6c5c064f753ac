package planwalk.app.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.app.saved.FormatTest.VERSION_1;
import static planwalk.app.saved.Walked.NEVER;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.codec.Json;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Spoils the version 1 walk. Set fuzz.count and fuzz.seed to vary it. */
class DamagedWalkTest {
  private static final int COUNT = Integer.getInteger("fuzz.count", 300);

  private final Random dice = new Random(Long.getLong("fuzz.seed", 1));
  private final String text = Files.readString(VERSION_1);
  private final byte[] bytes = text.getBytes(UTF_8);

  @TempDir Path folder;

  DamagedWalkTest() throws IOException {}

  @Test
  void aFileThatIsCutAnywhereSaysSo() {
    for (int n = 0; n < COUNT; n++) {
      byte[] cut = Arrays.copyOf(bytes, dice.nextInt(15, text.stripTrailing().length()));
      assertThatThrownBy(() -> WalkFile.unseal(cut)).hasMessage("the file is cut short");
    }
  }

  @Test
  void aChangedByteIsRefusedUnlessItChangesNothing() {
    SavedWalk whole = WalkFile.unseal(bytes);
    for (int n = 0; n < COUNT; n++) {
      byte[] changed = bytes.clone();
      changed[dice.nextInt(changed.length)] = (byte) dice.nextInt();
      try {
        assertThat(WalkFile.unseal(changed)).isEqualTo(whole);
      } catch (SqlException refusal) {
        assertIsOurs(refusal, new String(changed, UTF_8));
      }
    }
  }

  @Test
  void otherLineEndsAndAByteOrderMarkDoNoHarm() {
    byte[] windows = ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8);
    assertThat(WalkFile.unseal(windows)).isEqualTo(WalkFile.unseal(bytes));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "planwalk": 1 | "planwalk": 2   | of version 2, and this release reads up to version 1
          "planwalk": 1 | "notebook": 1   | this is not a saved walk
          "planwalk": 1 | SELECT 1        | this is not a saved walk
          "planwalk": 1 | "planwalk": 1,, | it is not JSON at line 2
          Chess         | Chest           | has been edited or damaged since it was saved
          """)
  void anEditIsNamed(String written, String edited, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("x.planwalk"), text.replace(written, edited));
    assertThatThrownBy(() -> WalkFile.read(file))
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "query":"       | "query":"DROP TABLE award; | exactly one query
          "query":"       | "query":"CREATE TABLE t AS\\n | only a query has a plan
          "Chess","Drama" | "Chess","Chess"            | violates unique constraint
          "mark_join"     | "asof_join"                | needs the feature "asof_join"
          """)
  void aMatchingChecksumEarnsNoTrust(String written, String edited, String message)
      throws IOException {
    String walk = Json.text(Json.parse(bytes).get("walk")).replace(written, edited);
    assertThatThrownBy(() -> open(Json.parse(walk.getBytes(UTF_8)))).hasMessageContaining(message);
  }

  @Test
  void aLinkNeverRunsAScript() throws IOException {
    Path script = Files.writeString(folder.resolve("student.sql"), "CREATE TABLE student (a int)");
    JsonNode walk = Json.parse(bytes).get("walk");
    ObjectNode link = ((ObjectNode) walk.at("/tables/0")).putObject("rows");
    link.put("is", "linked").put("path", "student.sql").put("sha256", WalkFile.checksum(script));
    link.putObject("types");
    assertThatThrownBy(() -> open(walk)).hasMessageContaining("links to a script");
  }

  @Test
  void anyValueUnderAMatchingChecksumOpensOrIsRefusedInOurOwnWords() throws IOException {
    JsonNode odd =
        Json.parse(
            "[null, -1, 0, 1, 99, 3000000000, 0.5, \"\", \"\\u0000\", true, [], {}]"
                .getBytes(UTF_8));
    int refused = 0;
    for (int n = 0; n < COUNT; n++) {
      JsonNode walk = Json.parse(bytes).get("walk");
      List<Consumer<JsonNode>> places = new ArrayList<>();
      List<String> parts = List.of("bookmarks", "tables", "views", "plan", "circumstances");
      addPlaces(n % 6 == 5 ? walk : walk.get(parts.get(n % 6)), places);
      places.get(dice.nextInt(places.size())).accept(odd.get(dice.nextInt(odd.size())));
      try {
        open(walk);
      } catch (SqlException refusal) {
        refused++;
        assertIsOurs(refusal, walk.toString());
      }
    }
    assertThat(refused).isBetween(COUNT / 2, COUNT - 1);
    assertThat(folder).isEmptyDirectory();
  }

  private void open(JsonNode walk) {
    SavedWalk saved = WalkFile.unseal(WalkFile.seal(walk));
    OpenedWalk opened = OpenedWalk.of(saved, folder.resolve("x.planwalk"), List.of(), NEVER);
    Walked walked = Walked.of(opened);
    walked.timeline().walk().outcome().orThrow();
    walked.landmarks().find(opened.bookmarks().position(), NEVER);
    opened.bookmarks().notes().forEach(note -> walked.landmarks().find(note.position(), NEVER));
  }

  private static void addPlaces(JsonNode json, List<Consumer<JsonNode>> places) {
    if (json instanceof ObjectNode object) {
      object.fieldNames().forEachRemaining(name -> places.add(value -> object.set(name, value)));
    } else if (json instanceof ArrayNode array) {
      IntStream.range(0, array.size()).forEach(i -> places.add(value -> array.set(i, value)));
    }
    json.forEach(child -> addPlaces(child, places));
  }

  private static void assertIsOurs(SqlException refusal, String file) {
    assertThat(refusal.state()).as(refusal + " " + file).isNotEqualTo(SqlState.INTERNAL_ERROR);
    assertThat(refusal.getMessage())
        .doesNotContain("java.", "jackson", "Exception", "planwalk.app");
  }
}
