package planwalk.visualizer.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.compare.Difference.Kind;
import planwalk.visualizer.export.ComparedQueries;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.timeline.Timelines;

class ComparisonTest {
  private static final String AS_WRITTEN = "SET join_order = as_written;";
  private static final String JOIN =
      "SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id";
  private static final String SWAPPED =
      "SELECT s.name FROM enrolled e JOIN student s ON s.id = e.student_id";
  private static final String LOOP = AS_WRITTEN + "SET join_strategy = nested_loop;";
  private static final String GRACE = AS_WRITTEN + "SET join_strategy = grace_hash;";

  @Test
  void aPlanDoesNotDifferFromItself() {
    Comparison same = compare(Timelines.MARK_JOIN, Timelines.MARK_JOIN);

    assertThat(same.differences()).isEmpty();
    assertThat(same.caption(0).narration().text()).startsWith("The plans are the same. A tie");
  }

  @Test
  void namesBothAlgorithmsAndTheSettingThatDiffers() {
    Comparison comparison = compare(LOOP + JOIN, GRACE + JOIN);

    assertThat(sentences(comparison, Kind.ALGORITHM))
        .singleElement()
        .asString()
        .contains("enrolled ⋈ student", "nested loop", "Grace hash");
    assertThat(comparison.heading(1)).isEqualTo("B · join_strategy = grace_hash");
  }

  @Test
  void swappedInputsDifferOnlyInTheSideThatIsHeld() {
    assertThat(compare(GRACE + JOIN, GRACE + SWAPPED).differences())
        .extracting(Difference::sentence)
        .containsExactly("A builds on **enrolled**, while B builds on **student**.");
  }

  @Test
  void tellsWhichTablesEachPlanJoinsFirst() {
    String course = " JOIN course c ON c.id = e.course_id";
    String courseFirst =
        "SELECT s.name FROM enrolled e" + course + " JOIN student s ON s.id = e.student_id";

    Comparison comparison = compare(GRACE + JOIN + course, GRACE + courseFirst);

    assertThat(comparison.differences()).extracting(Difference::kind).containsOnly(Kind.ORDER);
    assertThat(sentences(comparison, Kind.ORDER))
        .contains(
            "A joins **student** with **enrolled**, while B joins **enrolled** with **course**.");
  }

  @Test
  void anExtraTableIsNotAnotherOrder() {
    Comparison comparison =
        compare(GRACE + JOIN, GRACE + JOIN + " JOIN course c ON c.id = e.course_id");

    assertThat(comparison.differences())
        .extracting(Difference::kind)
        .containsOnly(Kind.ONLY_IN_ONE);
    assertThat(sentences(comparison, Kind.ONLY_IN_ONE)).contains("Only B has **Scan course**.");
  }

  @Test
  void aQualifierIsNoDifferenceButAnotherTablesColumnIs() {
    String both = " FROM student s JOIN course c ON c.id = s.id";

    assertThat(compare("SELECT name FROM student", "SELECT s.name FROM student s").differences())
        .isEmpty();
    assertThat(sentences(compare("SELECT s.id" + both, "SELECT c.id" + both), Kind.DETAIL))
        .containsExactly("Where A has **Project s.id**, B has **Project c.id**.");
  }

  @Test
  void saysWhetherTheResultsAgree() {
    assertThat(overview(LOOP + JOIN, GRACE + JOIN)).endsWith("Both give the same 17 rows.");
    assertThat(overview("VALUES (1), (1), (2)", "VALUES (2), (1)"))
        .endsWith("The results differ: A has 1 row that B lacks.");
    assertThat(overview(JOIN, "SELECT 1 / (id - 9) FROM student"))
        .contains("B failed: division by zero.");
  }

  @Test
  void theCheaperRunFinishesFirstAndEachBarEndsAtItsCounters() {
    Comparison comparison = compare(LOOP + JOIN, GRACE + JOIN);
    List<Scene> race =
        IntStream.range(comparison.start(), comparison.length())
            .mapToObj(step -> comparison.scene(step, 860, 440))
            .toList();

    assertThat(race.stream().map(scene -> count(scene, "A")))
        .startsWith("0 of " + pages(comparison.a()))
        .endsWith(done(comparison.a()));
    assertThat(race)
        .filteredOn(scene -> count(scene, "B").equals(done(comparison.b())))
        .first()
        .satisfies(
            scene -> assertThat(count(scene, "A")).startsWith(pages(comparison.b()) + " of"));
    assertThat(race.stream().map(scene -> bar(scene, "A"))).isSorted();
    assertThat(bar(race.getLast(), "A") / bar(race.getLast(), "B"))
        .isCloseTo((double) pages(comparison.a()) / pages(comparison.b()), Offset.offset(1e-6));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aSmallRunsCountersKeepUpWithTheClockOnAnyNumberOfWorkers(int workers) {
    Outcome run =
        Timelines.of("university", "SET workers = " + workers + ";" + JOIN).walk().outcome();
    Race race = Race.of(run, run);

    assertThat(race.ticks())
        .hasSizeGreaterThan(10)
        .allSatisfy(time -> assertThat(race.clock().of(race.a().at(time).done())).isEqualTo(time));
  }

  @Test
  void rowsPartTwoRunsThatMoveAsManyPages() {
    assertThat(overview("SELECT id FROM student", "SELECT id FROM student WHERE id + 0 > 3"))
        .contains("Both moved as many pages");
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void everyMomentIsLegible(String a, String b) {
    Comparison comparison = compare(a, b);

    assertThat(comparison.chapters().stream().mapToInt(Chapter::length).sum())
        .isEqualTo(comparison.length());
    for (int step = 0; step < comparison.length(); step++) {
      Scene scene = comparison.picture(step).through(Lens.CLEAR).at(860, 440);
      assertThat(Legibility.problems(scene)).as("moment %d", step).isEmpty();
    }
    assertThat(Legibility.problems(new ComparedQueries(comparison).at(290, 220))).isEmpty();
  }

  static Stream<Arguments> pairs() {
    return Stream.of(
        Arguments.of(LOOP + JOIN, GRACE + SWAPPED),
        Arguments.of(Timelines.MARK_JOIN, "SET decorrelate = off;" + Timelines.MARK_JOIN),
        Arguments.of(JOIN, "SET workers = 3;" + JOIN),
        Arguments.of("VALUES (1)", "SELECT 1 / (id - 9) FROM student"),
        Arguments.of(JOIN, Timelines.joinOf(12)));
  }

  private static Comparison compare(String a, String b) {
    return Comparison.of(
        Timelines.of("university", a).walk(),
        Timelines.of("university", b).walk(),
        new Cancellation());
  }

  @Test
  void comparingTheRowsStopsWhenCancelled() {
    Walk walk = Timelines.of("university", JOIN).walk();
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    assertThatThrownBy(() -> Comparison.of(walk, walk, cancelled)).isInstanceOf(SqlException.class);
  }

  @Test
  void aHeadingNamesTheIndexesAndHintsOfOneSideOnly() {
    String hinted = JOIN.replaceFirst("SELECT", "SELECT /*+ joinOptions(join_strategy='hash') */");
    Comparison comparison = compare(JOIN, "CREATE INDEX by_id ON student (id);" + hinted);
    assertThat(comparison.heading(0)).isEqualTo("A");
    assertThat(comparison.heading(1)).isEqualTo("B · index by_id · with hints");
  }

  private static String overview(String a, String b) {
    return compare(a, b).caption(0).narration().text();
  }

  private static List<String> sentences(Comparison comparison, Kind kind) {
    return comparison.differences().stream()
        .filter(difference -> difference.kind() == kind)
        .map(Difference::sentence)
        .toList();
  }

  private static long pages(Walk walk) {
    return walk.outcome().counters().pageReads() + walk.outcome().counters().pageWrites();
  }

  private static String done(Walk walk) {
    return pages(walk) + " · done";
  }

  private static String count(Scene scene, String side) {
    return ((Text) scene.shape("board/" + side + "/count").orElseThrow().figure()).text();
  }

  private static double bar(Scene scene, String side) {
    return scene.shape("board/" + side + "/bar").orElseThrow().figure().bounds().width();
  }
}
