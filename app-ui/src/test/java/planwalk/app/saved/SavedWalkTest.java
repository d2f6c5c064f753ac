package planwalk.app.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.app.saved.Walked.NEVER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

class SavedWalkTest {
  private static final Dataset UNIVERSITY = Datasets.load("university");
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON s.id = e.student_id";
  private static final String STAFF =
      """
      CREATE TABLE staff (id int PRIMARY KEY, name text NOT NULL, salary int CHECK (salary <> 4711));
      INSERT INTO staff VALUES (7001, 'Mei', 98765), (7002, 'Omar', 87654);
      CREATE TABLE diary (entry text);
      INSERT INTO diary VALUES ('private');
      CREATE VIEW unused AS SELECT 'hidden' AS word;
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT now(), random(), name FROM student WHERE random() < 0.5",
        "DELETE FROM enrolled WHERE student_id > 5; UPDATE student SET name = 'X'; " + JOIN,
        "CREATE INDEX i ON enrolled (student_id); CLUSTER enrolled USING i;"
            + " SET join_strategy = index_nested_loop; "
            + JOIN,
        "SET workers = 3; ALTER TABLE enrolled SET DISTRIBUTED BY (student_id); " + JOIN,
        "CREATE VIEW v AS " + JOIN + "; CREATE VIEW w AS SELECT DISTINCT * FROM v; SELECT * FROM w",
        STAFF + "SET workers = 2; SELECT name FROM staff WHERE name IS NOT NULL",
        STAFF + "SELECT count(*) FROM staff",
        STAFF + "WITH idle AS (SELECT entry FROM diary) SELECT 1",
        STAFF + "SELECT relname FROM pg_class",
        "SELECT year, count(DISTINCT dept_id), min(name), max(gpa) FROM student GROUP BY year",
        "SELECT 1 / (id - 3) FROM student",
        """
        CREATE TABLE odd AS SELECT '' AS a, NULL::text AS b, 'NULL "é😀"' || chr(10) AS c,
          'NaN'::real AS d, 0.1::real AS e, 1 / 3.0 AS f, 1.50 AS g, INTERVAL '-1 day 2 hours' AS h,
          TIMESTAMP '0001-01-01 00:00:00.000001' AS i, 12345678901234567890123456789012.5 AS j;
        SELECT * FROM odd\
        """
      })
  void reopensToTheSameScenesAndFindsEachMomentAgain(String script) {
    Walked before = Walked.of(UNIVERSITY, script);
    OpenedWalk opened = Walked.open(save(before));
    Walked after = Walked.of(opened);

    assertThat(opened.remarks()).doesNotContain(OpenedWalk.REPLANNED);
    assertThat(after.moments()).isEqualTo(before.moments());
    for (Moment moment : before.moments()) {
      assertThat(after.timeline().caption(moment)).isEqualTo(before.timeline().caption(moment));
      assertThat(after.timeline().scene(moment, 900, 500))
          .isEqualTo(before.timeline().scene(moment, 900, 500));
      assertThat(after.landmarks().find(before.positionOf(moment), NEVER).moment())
          .isEqualTo(moment);
    }
    if (before.timeline().walk().outcome().error().isEmpty()) {
      assertThat(after.rows()).isEqualTo(before.rows());
    }
  }

  @Test
  void holdsNothingOfWhatTheQueryDoesNotRead() throws IOException {
    Walked walked = Walked.of(Dataset.EMPTY, STAFF + "SELECT name FROM (SELECT * FROM staff) s");
    Path file = save(walked);

    assertThat(Files.readString(file))
        .contains("Mei")
        .doesNotContain("\"7001\"", "\"98765\"", "<> 4711", "diary", "private", "hidden");
    assertThat(Contents.of(walked.pack()))
        .containsExactly(
            new Contents.Item(
                "staff",
                "The values of name go in, for 2 rows. Of id, salary, only the name and type."));
    assertThat(Walked.open(file).remarks())
        .singleElement()
        .asString()
        .contains("staff (id, salary)");
  }

  @Test
  void bundledRowsGoByNameUntilTheyAreEdited() {
    String script = "CREATE INDEX i ON student (name); DELETE FROM enrolled WHERE student_id = 1;";
    assertThat(Walked.of(UNIVERSITY, script + JOIN).pack().tables())
        .filteredOn(table -> table.rows() instanceof SavedTable.Embedded)
        .extracting(SavedTable::name)
        .containsExactly("enrolled");
  }

  @Test
  void aLargeFileIsLinkedAndReadOnlyWithConsentIfItIsElsewhere() throws IOException {
    Path data = largeFile();
    Walked walked = Walked.of(Dataset.EMPTY.with(List.of(data)), "SELECT sum(a + b) FROM large");
    Path file = Files.createDirectory(folder.resolve("walks")).resolve("large.planwalk");
    WalkFile.write(walked.pack(), file);
    SavedWalk saved = WalkFile.read(file);

    assertThat(Files.readString(file)).contains("\"../large.csv\"").hasSizeLessThan(5000);
    assertThat(new Links(file).outside(saved)).containsExactly(data);
    assertThatThrownBy(() -> Walked.open(file)).hasMessageContaining("outside its folder");
    assertThat(Walked.of(OpenedWalk.of(saved, file, List.of(data), NEVER)).rows())
        .isEqualTo(walked.rows());

    Path beside = Files.createSymbolicLink(file.resolveSibling("large.csv"), data);
    assertThat(new Links(file).outside(saved)).containsExactly(data.toRealPath());
    Files.delete(beside);
    Files.copy(data, beside);
    assertThat(Walked.of(Walked.open(file)).rows()).isEqualTo(walked.rows());
    Files.writeString(beside, Files.readString(data).replace("\n1,1\n", "\n1,2\n"));
    assertThatThrownBy(() -> Walked.open(file)).hasMessageContaining("large.csv has changed");
  }

  @Test
  void aFileThatChangedAfterItWasLoadedIsNotLinked() throws IOException {
    Path data = largeFile();
    Walked walked = Walked.of(Dataset.EMPTY.with(List.of(data)), "SELECT sum(a + b) FROM large");
    Files.writeString(data, "a,b\n1,1\n");
    assertThat(Walked.of(Walked.open(save(walked))).rows()).isEqualTo(walked.rows());
  }

  @Test
  void refusesMoreValuesThanAFileShouldHold() {
    String script =
        "CREATE TABLE t AS SELECT n AS a, n AS b, n AS c FROM generate_series(1, 700000) s(n);";
    Walked walked = Walked.of(Dataset.EMPTY, script + "SELECT * FROM t LIMIT 1");
    assertThatThrownBy(walked::pack).hasMessageContaining("at most 2,000,000 values");
  }

  @Test
  void aLaneAndAZoomComeBack() {
    Walked before = Walked.of(UNIVERSITY, "SET workers = 2; " + JOIN);
    Walked after = Walked.of(Walked.open(save(before)));
    Moment moment = new Moment(Stage.RUN, 5);
    Optional<Zoom> zoom = Optional.of(Zoom.rows(20, 1));

    Spot lane = carry(new Spot(before.timeline().inLane(1), moment), before, after);
    assertThat(lane.timeline().lane()).hasValue(1);
    assertThat(lane.moment()).isEqualTo(moment);
    assertThat(carry(new Spot(before.timeline(), moment, zoom), before, after).zoom())
        .isEqualTo(zoom);
  }

  @Test
  void underAnotherPlanThePositionStaysWithItsOperatorAndTheReaderIsTold() {
    Walked hashed = Walked.of(UNIVERSITY, "SET join_strategy = hash; " + JOIN);
    Walked merged = Walked.of(UNIVERSITY, "SET join_strategy = sort_merge; " + JOIN);
    SavedWalk now = merged.pack();
    SavedWalk then =
        new SavedWalk(
            now.query(),
            now.settings(),
            now.circumstances(),
            now.bookmarks(),
            now.tables(),
            now.views(),
            hashed.pack().plan());
    assertThat(OpenedWalk.of(then, folder.resolve("old.planwalk"), List.of(), NEVER).remarks())
        .containsExactly(OpenedWalk.REPLANNED);

    Timeline timeline = hashed.timeline();
    List<Position> inJoin =
        hashed.moments().stream()
            .filter(moment -> timeline.tick(moment).isPresent())
            .map(hashed::positionOf)
            .filter(it -> it.operator() != null && it.operator().kind() == Outline.Category.JOIN)
            .toList();
    List<Moment> found =
        inJoin.stream().map(it -> merged.landmarks().find(it, NEVER).moment()).toList();
    assertThat(found)
        .allMatch(it -> merged.positionOf(it).operator().equals(inJoin.getFirst().operator()));
    assertThat(found.getLast().step()).isGreaterThan(found.getFirst().step());
  }

  private static Spot carry(Spot spot, Walked from, Walked to) {
    return to.landmarks().find(from.landmarks().positionOf(spot, NEVER), NEVER);
  }

  private Path largeFile() throws IOException {
    return Files.writeString(
        folder.resolve("large.csv"),
        IntStream.rangeClosed(0, (int) Packer.LINKED_ABOVE / 2)
            .mapToObj(n -> n + "," + n)
            .collect(Collectors.joining("\n", "a,b\n", "\n")));
  }

  private Path save(Walked walked) {
    Path file = folder.resolve("test.planwalk");
    WalkFile.write(walked.pack(), file);
    return file;
  }
}
