package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Zooms;

class ZoomTest {
  private static final Cancellation NEVER = new Cancellation();
  private static final String TABLES =
      """
      CREATE TABLE r AS SELECT i AS id, i % 150 AS k, 'r' || i AS t FROM generate_series(1, 500) g(i);
      CREATE TABLE s AS SELECT 's' || i AS u, nullif(i % 200, 5) AS k FROM generate_series(1, 900) g(i);
      SET rows_per_page = 16; SET buffer_pages = 5; SET hash_function = mix;
      """;
  private static final String JOIN = "SELECT r.id, r.t, s.u FROM r FULL JOIN s ON r.k = s.k";
  private static final String LARGE =
      """
      SET rows_per_page = 100; SET buffer_pages = 40; SET hash_function = mix;
      SELECT a.i % 7, count(*) FROM generate_series(1, 40000) a(i)
      JOIN generate_series(1, 20000) b(i) ON a.i % 9000 = b.i % 9000 GROUP BY 1
      """;

  static List<String> scripts() {
    return List.of(
        "SET join_strategy = hash; " + JOIN,
        "SET join_strategy = grace_hash; SELECT r.t, s.u FROM r LEFT JOIN s ON r.k % 2 = s.k AND s.u < r.t",
        "SET join_strategy = sort_merge; " + JOIN + " ORDER BY 3",
        "SET join_strategy = block_nested_loop; SELECT t, k IN (SELECT k FROM s WHERE u > 's5') FROM r",
        "CREATE INDEX ON s (k); SET join_strategy = index_nested_loop; SELECT t, u FROM r JOIN s USING (k)",
        "SELECT t, sum(k), random() FROM r WHERE random() < 0.8 GROUP BY t",
        "SELECT u, k FROM s EXCEPT SELECT t, k FROM r",
        "SELECT t, rank() OVER (PARTITION BY k ORDER BY t), count(DISTINCT id) FROM r GROUP BY t, k",
        "SET decorrelate = off; SELECT (SELECT max(u) FROM s WHERE s.k = r.k) FROM r WHERE id < 9",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 90) SELECT * FROM n",
        "SET workers = 3; SELECT r.t, avg(s.k) FROM r JOIN s ON r.k = s.k GROUP BY 1 ORDER BY 2",
        "SELECT t, u FROM r JOIN s USING (k) LIMIT 30",
        "SELECT (SELECT u FROM s WHERE s.k = r.id) FROM r");
  }

  private static Magnifier magnifier(Walk walk) {
    return Magnifier.of(walk).orElseThrow();
  }

  private static Scene scene(Closeup closeup) {
    return closeup.exhibit().picture().at(840, 440);
  }

  private static List<Object> all(Closeup it) {
    return List.of(
        it.zoom(), it.exhibit().caption(), it.progress(), scene(it), it.next(), it.previous());
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void seekingGivesTheSceneThatSteppingGives(String script) {
    Walk walk = Watched.university(TABLES + script).walk();
    Random random = new Random(script.length());
    for (Zoom.Level level : List.of(Zoom.Level.PAGES, Zoom.Level.ROWS)) {
      Magnifier stepper = magnifier(walk);
      // Just before the end of a stretch, so that the steps cross into the next.
      long start = 240 * random.nextLong(Math.ceilDiv(stepper.ticks(), 240)) + 238;
      Closeup now = stepper.load(new Zoom(level, start, 0), NEVER);
      for (int direction : new int[] {1, 1, -1, -1, -1}) {
        for (int steps = random.nextInt(5, 40); steps > 0; steps--) {
          now = stepper.load(direction > 0 ? now.next() : now.previous(), NEVER);
        }
        assertThat(all(magnifier(walk).load(now.zoom(), NEVER))).isEqualTo(all(now));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aRecordedMomentIsTheSameInAnyOrder(String script) {
    Watched watched = Watched.university(TABLES + script);
    RunStage fresh = new RunStage(watched.walk());
    int sought = new Random(script.length()).nextInt(Math.min(40, fresh.length()));
    List<Scene> stepped = IntStream.rangeClosed(0, sought).mapToObj(watched::scene).toList();
    assertThat(fresh.scene(sought, 1000, 650)).isEqualTo(stepped.getLast());
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void everyKindOfEventIsLegibleAtEveryLevel(String script) {
    Magnifier magnifier = magnifier(Watched.university(TABLES + script).walk());
    Set<String> told = new HashSet<>();
    for (long tick = 0; tick < magnifier.ticks(); tick++) {
      var caption = magnifier.load(Zoom.pages(tick), NEVER).exhibit().caption();
      if (!told.add(
          (caption.title() + caption.narration().text()).replaceAll("[\\d,.]|s\\b", ""))) {
        continue;
      }
      for (Zoom zoom : List.of(Zoom.pages(tick), Zoom.rows(tick, Zoom.LAST_ROW))) {
        Closeup closeup = magnifier.load(zoom, NEVER);
        assertThat(closeup.exhibit().caption().narration().text())
            .endsWith(".")
            .hasSizeLessThan(220);
        assertThat(Legibility.problems(scene(closeup))).as("%s", zoom).isEmpty();
      }
    }
    assertThat(Legibility.problems(scene(magnifier.load(Zoom.overview(9), NEVER)))).isEmpty();
  }

  @Test
  void aLargeRunBeginsWithAnOverviewWhosePartitionsOpenTheirPairs() {
    Timeline timeline = Timeline.of(Watched.university(LARGE).walk());
    Moment first = new Moment(Stage.RUN, 0);
    assertThat(timeline.isOverview(first)).isTrue();
    assertThat(timeline.chapters(Stage.RUN).getFirst().label()).isEqualTo("Overview");
    Scene scene = timeline.scene(first, 1000, 560);
    assertThat(Legibility.problems(scene)).isEmpty();
    assertThat(scene.texts())
        .contains("PAGES OVER TIME", "TIME IN EACH OPERATOR", "PARTITIONS", "ROWS BY CHAIN LENGTH");
    Shape bar =
        scene.shapes().stream()
            .filter(it -> it.tooltip() != null && it.tooltip().startsWith("Partition 3:"))
            .findFirst()
            .orElseThrow();
    Closeup pair = timeline.magnifier().orElseThrow().load((Zoom) bar.target(), NEVER);
    assertThat(pair.exhibit().caption().narration().text()).startsWith("Next is pair 3,");
    assertThat(Timeline.of(Watched.university("SELECT 1").walk()).isOverview(first)).isFalse();
  }

  @Test
  void aFastForwardOpensOnTheFirstEventThatItSkips() {
    Timeline timeline = Timeline.of(Watched.university(LARGE).walk());
    Moment gap =
        IntStream.range(0, timeline.length(Stage.RUN))
            .mapToObj(step -> new Moment(Stage.RUN, step))
            .filter(it -> timeline.caption(it).title().equals("Fast forward"))
            .findFirst()
            .orElseThrow();
    long tick = timeline.tick(gap).orElseThrow();
    assertThat(timeline.events().momentAt(tick)).isEmpty();
    Closeup pages = timeline.magnifier().orElseThrow().load(Zoom.pages(tick), NEVER);
    assertThat(pages.progress()).isEqualTo(timeline.progress(gap));
    Moment recorded = new Moment(Stage.RUN, 1);
    assertThat(timeline.events().momentAt(timeline.tick(recorded).orElseThrow()))
        .contains(recorded);
  }

  @Test
  void onlyTheLastFewStretchesAreKept() {
    Magnifier magnifier = magnifier(Watched.university(LARGE).walk());
    IntStream.range(0, 6).forEach(i -> magnifier.load(Zoom.pages(i * 240L), NEVER));
    assertThat(
            IntStream.range(0, 6).filter(i -> magnifier.loaded(Zoom.pages(i * 240L)).isPresent()))
        .containsExactly(2, 3, 4, 5);
    var cancelled = new Cancellation();
    cancelled.cancel();
    assertThatThrownBy(() -> magnifier.load(Zoom.pages(0), cancelled))
        .isInstanceOf(SqlException.class);
    assertThat(magnifier.loaded(Zoom.pages(0))).isEmpty();
  }

  @Test
  void placesAreNamedByEventAndRow() {
    Timeline timeline = Timeline.of(Watched.university(TABLES + "SELECT t FROM r").walk());
    Closeup row = Zooms.find(timeline, "event:40%:last", NEVER).orElseThrow();
    assertThat(row.zoom().row()).isEqualTo(15);
    assertThat(Zooms.find(timeline, row.zoom().toString(), NEVER).map(Closeup::zoom))
        .contains(row.zoom());
    assertThat(Zooms.find(timeline, "run:3", NEVER)).isEmpty();
    for (String wrong :
        List.of("event:0", "event:101%", "event:9999", "event:9:17", "event:x", "event")) {
      assertThatThrownBy(() -> Zooms.find(timeline, wrong, NEVER)).hasMessageContaining(wrong);
    }
  }
}
