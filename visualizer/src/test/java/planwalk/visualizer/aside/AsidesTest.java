package planwalk.visualizer.aside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.datasets.Datasets;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.inspect.PredicateHistory;
import planwalk.planner.inspect.Trap;
import planwalk.planner.inspect.TrapRun;
import planwalk.planner.outline.Outline;
import planwalk.planner.sql.calcite.CalcitePlan;
import planwalk.planner.sql.calcite.CalcitePlanner;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class AsidesTest {
  private static final String TABLES =
      """
      CREATE TABLE t (k int, v text); INSERT INTO t VALUES (1, 'one'), (2, 'two'), (NULL, 'none');
      CREATE TABLE u (k int); INSERT INTO u VALUES (1), (1), (NULL);
      """;
  private static final String COUNT =
      "SELECT v FROM t WHERE (SELECT count(*) FROM u WHERE u.k = t.k) = 0";

  @Test
  void theCountBugIsLabelledWrongAndShowsTheRowsThatItLoses() {
    Scene scene = legible(trap(COUNT, Trap.Kind.COUNT_BUG));

    assertThat(scene.texts())
        .contains("✓ RIGHT", "✗ WRONG · The COUNT bug", "Left join", "Join · wrong");
    assertThat(pickedOut(scene, "rows/", "−")).containsExactlyInAnyOrder("two", "none");
  }

  @Test
  void aSemiJoinAsAnInnerJoinGainsOnlyTheRepeat() {
    Scene scene =
        legible(trap("SELECT v FROM t WHERE k IN (SELECT k FROM u)", Trap.Kind.SEMI_AS_INNER_JOIN));

    assertThat(pickedOut(scene, "rows/", "+")).containsExactly("one");
    assertThat(scene.texts()).contains("Gained · 1 row", "Still right · 1 row");
  }

  @Test
  void aRunThatFailsIsNotShownAsRowsLost() {
    Scene scene =
        legible(
            trap(
                "SELECT 1 / (k - 1) FROM t WHERE k IN (SELECT k FROM u)",
                Trap.Kind.SEMI_AS_INNER_JOIN));

    assertThat(scene.texts())
        .contains("No rows to compare")
        .noneMatch(text -> text.startsWith("Lost"));
  }

  @Test
  void manyWideRowsAreCountedWhereTheyDoNotFit() {
    String sql =
        "SELECT *, v, v, v, v, repeat('long ', 90) FROM t, generate_series(1, 500) g WHERE k IN (SELECT k FROM u)";
    Scene scene = legible(trap(sql, Trap.Kind.SEMI_AS_INNER_JOIN));

    assertThat(scene.texts())
        .contains("Gained · 500 rows")
        .anyMatch(text -> text.matches("… \\d+ more rows"));
  }

  @Test
  void theRowsThatDifferBetweenTheSemanticsArePickedOut() {
    Timeline timeline = walk("SELECT v, k IN (SELECT k FROM u) FROM t");
    Scene scene =
        legible(Asides.semantics(timeline.inspector().compareSemantics(new Cancellation())));

    assertThat(pickedOut(scene, "standard/", "≠")).containsExactly("none", "NULL", "two", "NULL");
    assertThat(pickedOut(scene, "spark/", "≠")).containsExactly("none", "false", "two", "false");
  }

  @Test
  void aHistoryGoesBackToTheTypedTextAndMarksWhatEachStepChanged() {
    Timeline timeline = walk(COUNT);
    PredicateHistory history =
        timeline
            .outline(new Moment(Stage.REWRITE, 2))
            .nodes()
            .flatMap(node -> timeline.inspector().predicates(2, node.id()).stream())
            .filter(it -> it.typed().equals(Optional.of("u.k = t.k")))
            .findFirst()
            .orElseThrow();
    Scene scene = legible(Asides.history(history, 2));

    assertThat(scene.texts())
        .containsSubsequence("You typed", "u.k = t.k", "Step 2", "u.k = ", "d.k");
  }

  @Test
  void aLongHistoryKeepsItsEnds() {
    List<PredicateHistory.Form> forms =
        IntStream.rangeClosed(0, 30)
            .mapToObj(
                step ->
                    new PredicateHistory.Form(
                        step,
                        "Step " + step,
                        "Push the dependent join past it",
                        ("x" + step + " OR ").repeat(80),
                        1,
                        "Filter"))
            .toList();
    Scene scene =
        legible(Asides.history(new PredicateHistory("x", Span.NONE, Optional.of("x"), forms), 30));

    assertThat(scene.texts())
        .contains("You typed", "Step 30")
        .anyMatch(text -> text.endsWith("more forms"));
  }

  @Test
  void calcitesFailureIsToldBesideOurPlan() {
    Outline ours = walk(COUNT).walk().planning().outline();
    Scene scene =
        legible(Asides.calcite(new CalcitePlan.Failed("Its decorrelator gave up."), ours));

    assertThat(scene.texts()).contains("Its decorrelator gave up.", "Scan t");
  }

  @Test
  void calcitesPlansStandBesideOurs() {
    String sql =
        "SELECT name FROM student s WHERE EXISTS (SELECT 1 FROM enrolled e WHERE e.student_id = s.id)";
    CalcitePlan calcite =
        CalcitePlanner.plan(sql, new Catalog(Datasets.load("university").tables()));
    Scene scene =
        legible(
            Asides.calcite(calcite, Timelines.of("university", sql).walk().planning().outline()));

    assertThat(scene.texts())
        .containsSubsequence(
            "CALCITE · CONVERTED", "CALCITE · DECORRELATED", "PLANWALK · REWRITTEN");
  }

  @Test
  void aCrowdedPlanStillShowsWhatMendsTheCountBug() {
    String sql =
        "SELECT name, (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id) FROM student s";
    CalcitePlan calcite =
        CalcitePlanner.plan(sql, new Catalog(Datasets.load("university").tables()));
    Exhibit exhibit =
        Asides.calcite(calcite, Timelines.of("university", sql).walk().planning().outline());

    assertThat(exhibit.picture().at(1040, 620).texts())
        .anyMatch(text -> text.startsWith("coalesce("));
  }

  @Test
  void aCrowdedPlanStillSaysWhereAColumnComesFrom() {
    String sql =
        "SELECT d.name, t.name FROM department d, LATERAL (SELECT s.name, s.gpa FROM student s WHERE s.dept_id = d.id ORDER BY s.gpa DESC LIMIT 2) t";
    CalcitePlan calcite =
        CalcitePlanner.plan(sql, new Catalog(Datasets.load("university").tables()));
    Exhibit exhibit =
        Asides.calcite(calcite, Timelines.of("university", sql).walk().planning().outline());

    assertThat(exhibit.picture().at(860, 440).texts()).anyMatch(text -> text.startsWith("rn ="));
  }

  private static Timeline walk(String query) {
    return Timelines.of("university", TABLES + query);
  }

  private static Exhibit trap(String query, Trap.Kind kind) {
    Timeline timeline = walk(query);
    Trap trap =
        IntStream.range(0, timeline.length(Stage.REWRITE))
            .boxed()
            .flatMap(step -> timeline.inspector().traps(step).stream())
            .filter(it -> it.kind() == kind)
            .findFirst()
            .orElseThrow();
    TrapRun run = timeline.inspector().run(trap, new Cancellation());
    return Asides.trap(trap, run, timeline.outline(new Moment(Stage.REWRITE, trap.step())));
  }

  /** Checks the picture small, whole and large, and returns it large. */
  private static Scene legible(Exhibit exhibit) {
    Scene small = exhibit.picture().at(860, 440);
    Scene whole = exhibit.picture().at(small.wholeWidth(), small.wholeHeight());
    Scene large = exhibit.picture().at(1300, 760);
    assertThat(List.of(small, whole, large)).flatMap(Legibility::problems).isEmpty();
    return large;
  }

  /** The values in the rows of one table that have this sign. */
  private static List<String> pickedOut(Scene scene, String table, String sign) {
    return scene.shapes().stream()
        .filter(
            shape ->
                shape.key().startsWith(table)
                    && shape.figure() instanceof Text text
                    && text.text().equals(sign))
        .map(shape -> shape.key().replace("sign", "\\d+"))
        .flatMap(cell -> scene.shapes().stream().filter(shape -> shape.key().matches(cell)))
        .map(shape -> ((Text) shape.figure()).text())
        .toList();
  }
}
