package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Replay;
import planwalk.executor.Stretch;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Row;
import planwalk.executor.watch.Point;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;

class ReplayTest {
  private static final Cancellation NEVER = new Cancellation();
  private static final String JOIN = "SELECT r.id, s.id FROM r JOIN s ON r.k = s.k";

  private final TestDatabase database =
      new TestDatabase(
          """
          CREATE TABLE r AS SELECT i AS id, i % 700 AS k, 'r' || i AS t FROM generate_series(1, 3000) g(i);
          CREATE TABLE s AS SELECT i AS id, nullif(i % 900, 5) AS k FROM generate_series(1, 2000) g(i);
          SET rows_per_page = 20; SET buffer_pages = 6
          """);

  private static Replay replay(Walk walk) {
    return walk.outcome().replay().orElseThrow();
  }

  /** A replay does not follow rows, so their ids mean nothing in it. */
  private static String withoutIds(Object events) {
    return events.toString().replaceAll("Row\\[id=-?\\d+", "Row[");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET join_strategy = hash; " + JOIN,
        "SET join_strategy = sort_merge; " + JOIN,
        "SET buffer_pages = auto; SET memory_limit = '40kB'; " + JOIN + " ORDER BY r.t",
        "SET workers = 3; SELECT r.k, count(*) FROM r JOIN s ON r.k = s.k GROUP BY r.k",
        "SELECT floor(random() * 500), count(*) FROM r WHERE random() < 0.7 GROUP BY 1",
        "SELECT * FROM r ORDER BY random() LIMIT 900",
        "SET decorrelate = off; SELECT (SELECT max(id) FROM s WHERE s.k = r.k) FROM r WHERE id < 20",
        "SELECT 1 / (id - 2900) FROM r"
      })
  void anyStretchRepeatsTheRun(String script) {
    Walk walk = database.walk(script);
    Replay replay = replay(walk);
    Stretch all = replay.stretch(0, replay.ticks(), _ -> false, NEVER);
    assertThat(all.details()).hasSize((int) replay.ticks());
    assertThat(walk.outcome().recording().entries())
        .anyMatch(entry -> entry.event() instanceof Event.Skipped)
        .filteredOn(entry -> !(entry.event() instanceof Event.Skipped))
        .allSatisfy(
            kept ->
                assertThat(withoutIds(all.at(kept.tick()).orElseThrow().entry()))
                    .isEqualTo(withoutIds(kept)));
    Random random = new Random(script.length());
    for (int i = 0; i < 5; i++) {
      int from = random.nextInt(all.details().size() - 9);
      assertThat(withoutIds(replay.stretch(from, from + 9, _ -> false, NEVER).details()))
          .isEqualTo(withoutIds(all.details().subList(from, from + 9)));
      Recording.Entry entry = all.details().get(from).entry();
      assertThat(replay.addressOf(from, NEVER)).contains(entry.address());
      assertThat(replay.tickOf(entry.address(), NEVER)).hasValue(from);
    }
  }

  @Test
  void pagesInFocusHaveAllTheRowsOfTheResult() {
    Walk walk = database.walk("SELECT id, random() FROM r WHERE random() < 0.9");
    int root = walk.planning().outline().id();
    List<Row> rows =
        replay(walk).stretch(0, Long.MAX_VALUE, _ -> true, NEVER).details().stream()
            .map(detail -> detail.entry().event())
            .filter(event -> event.node() == root && event instanceof Event.Produced)
            .flatMap(event -> ((Event.Produced) event).page().shown().stream())
            .toList();
    var result = walk.outcome().result();
    assertThat(rows.stream().map(Row::values))
        .containsExactlyElementsOf(
            IntStream.range(0, result.rowCount()).mapToObj(result::row).toList());
  }

  @Test
  void searchesFindTheSamePointsForwardsAndBackwards() {
    Replay replay = replay(database.walk("SET join_strategy = grace_hash; " + JOIN));
    Predicate<Point> spills = point -> point.event() instanceof Event.Overflowed;
    long first = replay.next(-1, spills, NEVER).orElseThrow();
    long second = replay.next(first, spills, NEVER).orElseThrow();
    assertThat(replay.previous(second, spills, NEVER)).hasValue(first);
    assertThat(replay.previous(first, spills, NEVER)).isEmpty();
    Predicate<Point> hasRow =
        point -> point.output().filter(page -> page.row(0).getFirst().equals(2981L)).isPresent();
    long tick = replay.next(-1, hasRow, NEVER).orElseThrow();
    assertThat(replay.first(tick, point -> Optional.of(point.event()), NEVER))
        .containsInstanceOf(Event.Produced.class);
  }

  @Test
  void aCancellationOrAFailingTestIsRaised() {
    Replay replay = replay(database.walk(JOIN));
    var cancelled = new Cancellation();
    cancelled.cancel();
    assertThatThrownBy(() -> replay.next(-1, _ -> false, cancelled))
        .isInstanceOf(SqlException.class);
    assertThatThrownBy(
            () -> replay.next(300, point -> point.tick() / (point.tick() - 301) > 0, NEVER))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void theProfileAgreesWithTheEvents() {
    Walk walk = database.walk("SET join_strategy = grace_hash; " + JOIN);
    Profile profile = replay(walk).profile();
    assertThat(profile.marks()).hasSizeBetween(128, 257);
    assertThat(profile.marks().getLast().pageWrites())
        .isEqualTo(walk.outcome().counters().pageWrites());
    Stretch all = replay(walk).stretch(0, profile.ticks(), _ -> false, NEVER);
    Map<Integer, Long> written =
        all.details().stream()
            .filter(detail -> detail.standing().pair().isEmpty())
            .map(detail -> detail.entry().event())
            .filter(Event.Written.class::isInstance)
            .collect(
                Collectors.groupingBy(
                    event -> ((Event.Written) event).partition(), Collectors.counting()));
    List<Profile.Partition> partitions = profile.splits().getFirst().partitions();
    assertThat(partitions).hasSize(5);
    for (int i = 0; i < partitions.size(); i++) {
      Profile.Partition partition = partitions.get(i);
      assertThat(partition.buildPages() + partition.probePages()).isEqualTo(written.get(i));
      assertThat(all.at(partition.tick()).orElseThrow().standing().pair()).containsExactly(i);
    }
    assertThat(profile.chains().getFirst().longest()).isGreaterThanOrEqualTo(3);
  }

  @Test
  void theSameCircumstancesGiveTheSameWalk() {
    var session = new Session(new Catalog(List.of()), Settings.DEFAULTS);
    Statement query = Script.split("SELECT random(), now() FROM generate_series(1, 3)").getFirst();
    Walk first = session.walk(query, NEVER);
    Walk again = session.walk(query, first.settings().circumstances().orElseThrow(), NEVER);
    assertThat(again.outcome().recording()).isEqualTo(first.outcome().recording());
    assertThat(again.settings().runOptions()).isEqualTo(first.settings().runOptions());
    assertThat(session.walk(query, NEVER).outcome().result().row(0).getFirst())
        .isNotEqualTo(first.outcome().result().row(0).getFirst());
  }
}
