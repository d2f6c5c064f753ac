package planwalk.planner.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Store;
import planwalk.executor.type.Field;
import planwalk.planner.TestDatabase;
import planwalk.planner.walk.Walk;

class RunStateTest {
  private static final Cancellation NEVER = new Cancellation();
  private static final String JOIN = "SELECT * FROM r JOIN s ON r.id = s.id";

  private final TestDatabase database =
      new TestDatabase(
          """
          CREATE TABLE r AS SELECT i AS id, i % 70 AS k FROM generate_series(1, 900) g(i);
          CREATE TABLE s AS SELECT i AS id FROM generate_series(1, 500) g(i);
          SET rows_per_page = 20; SET shortcuts = off; SET hash_function = modulo
          """);

  private static RunState atFirst(Class<? extends Event> kind, Walk walk) {
    long tick =
        walk.outcome()
            .replay()
            .orElseThrow()
            .next(-1, it -> kind.isInstance(it.event()), NEVER)
            .orElseThrow();
    return RunState.at(tick, walk, _ -> true, NEVER).orElseThrow();
  }

  private static List<List<@Nullable Object>> rows(RunState state, Store.Kind kind) {
    return state.contents().stream()
        .filter(it -> it.store().kind() == kind)
        .map(it -> it.rows().orElseThrow())
        .flatMap(rows -> IntStream.range(0, rows.rowCount()).mapToObj(rows::row))
        .toList();
  }

  @Test
  void aHashTableAndItsFramesAreWhole() {
    RunState state =
        atFirst(
            Event.Built.class,
            database.walk("SET join_strategy = hash; SET buffer_pages = 40; " + JOIN));
    assertThat(rows(state, Store.Kind.HASH_TABLE)).hasSize(500).contains(List.of(7L, 7L));
    assertThat(rows(state, Store.Kind.FRAMES)).hasSize(500).endsWith(List.of(25L, 500L));
    assertThat(state.counters().rowsRead()).isEqualTo(500);
  }

  @Test
  void spillFilesHoldEveryRowAndReadingThemCountsForNothing() {
    RunState state =
        atFirst(
            Event.Partitioned.class,
            database.walk("SET join_strategy = grace_hash; SET buffer_pages = 6; " + JOIN));
    assertThat(rows(state, Store.Kind.SPILL_FILE)).hasSize(1400);
    assertThat(state.counters().pageReads()).isEqualTo(70);
  }

  @Test
  void aSubqueryHasItsBindValues() {
    Walk walk =
        database.walk(
            "SET decorrelate = off; SELECT (SELECT max(id) FROM s WHERE s.id < r.k) FROM r WHERE id = 75");
    RunState state = atFirst(Event.Grouped.class, walk);
    assertThat(rows(state, Store.Kind.BIND_VALUES)).containsExactly(List.of(5L));
    assertThat(rows(state, Store.Kind.GROUPS)).containsExactly(List.of(4L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET join_strategy = sort_merge; " + JOIN,
        "SET workers = 3; SET join_strategy = hash; " + JOIN,
        "SELECT id % 200, avg(k), count(DISTINCT k), min(k) FROM r GROUP BY 1",
        "SET workers = 2; SELECT id % 200, avg(k) FROM r GROUP BY 1",
        "SELECT id FROM r EXCEPT SELECT id FROM s",
        "SELECT rank() OVER (ORDER BY k) FROM r",
        "WITH RECURSIVE t(n) AS (SELECT id FROM s UNION ALL SELECT n + 400 FROM t WHERE n < 500) SELECT * FROM t"
      })
  void everyStoreCanBeReadAnywhereAndNoneOutlivesTheRun(String script) {
    Walk walk = database.walk("SET buffer_pages = 5; " + script);
    long last = walk.outcome().replay().orElseThrow().ticks() - 1;
    List<RunState.Content> seen =
        IntStream.range(1, 9)
            .mapToObj(i -> RunState.at(last * i / 9, walk, _ -> true, NEVER).orElseThrow())
            .flatMap(state -> state.contents().stream())
            .toList();
    assertThat(seen)
        .isNotEmpty()
        .allSatisfy(
            content -> {
              Result rows = content.rows().orElseThrow();
              assertThat(rows.rowCount()).isEqualTo(content.rowCount());
              assertThat(rows.pages().getFirst().types()).isEqualTo(Field.types(rows.fields()));
            });
    assertThat(RunState.at(last, walk, _ -> true, NEVER).orElseThrow().contents()).isEmpty();
  }
}
