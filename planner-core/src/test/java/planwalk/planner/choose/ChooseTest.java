package planwalk.planner.choose;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.plan.JoinAlgorithm.BLOCK_NESTED_LOOP;
import static planwalk.executor.plan.JoinAlgorithm.HASH;
import static planwalk.planner.settings.Settings.CLASSROOM;
import static planwalk.planner.settings.Settings.DEFAULTS;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Outcome;
import planwalk.executor.plan.Side;
import planwalk.planner.TestDatabase;
import planwalk.planner.outline.Outline;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

class ChooseTest {
  private static final String JOIN = "SELECT * FROM big b JOIN small s ON b.id = s.id";

  private final TestDatabase database =
      new TestDatabase(
          """
          CREATE TABLE big AS SELECT n AS id, n % 4 AS kind FROM generate_series(1, 24) g (n);
          CREATE TABLE small AS SELECT n AS id FROM generate_series(1, 18) g (n);
          CREATE TABLE tiny AS SELECT n AS id FROM generate_series(1, 2) g (n);
          """);

  @Test
  void pageIoDecidesAndTheLoserIsKept() {
    Choice.Algorithm choice = algorithm(JOIN, CLASSROOM);
    assertThat(choice.candidates())
        .extracting(it -> it.name() + ": " + it.cost().orElseThrow().formula())
        .containsExactly("Block nested loop: 6 + ⌈6 / 3⌉ × 8", "Hash join: 3 × (6 + 8)");
    assertThat(choice.winner().held()).isEqualTo(Side.RIGHT);
    assertThat(choice.winner().cost().orElseThrow().cpu()).isEmpty();
    assertThat(choice.pinned()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 8})
  void theChartSaysWhatTheEngineThenMoves(int frames) {
    Settings settings =
        CLASSROOM.with("buffer_pages", "" + frames).with("join_strategy", "block_nested_loop");
    Outcome outcome = TestDatabase.run(database.plan(JOIN, settings), settings).orThrow();
    long moved = outcome.counters().pageReads() + outcome.counters().pageWrites();
    assertThat(algorithm(JOIN, CLASSROOM).winner().cost().orElseThrow().byBufferPages())
        .contains(new Choice.Point(frames, moved));
  }

  @Test
  void cpuBreaksATieAndCountsWithShortcuts() {
    assertThat(algorithm(JOIN, CLASSROOM.with("buffer_pages", "8")).winner().algorithm())
        .isEqualTo(HASH);
    Choice.Candidate winner = algorithm(JOIN, CLASSROOM.with("shortcuts", "on")).winner();
    assertThat(winner.algorithm()).isEqualTo(HASH);
    assertThat(winner.cost().orElseThrow().cpu()).contains(new Choice.Cpu("(2 × 18 + 24) / 3", 20));
  }

  @Test
  void aPinSaysWhatWouldHaveWon() {
    Choice.Algorithm choice = algorithm(JOIN, CLASSROOM.with("join_strategy", "hash"));
    assertThat(choice.winner().algorithm()).isEqualTo(HASH);
    assertThat(choice.pinned().orElseThrow())
        .contains("block nested loop would have won", "22", "42");
  }

  @Test
  void aPinYieldsWhereItCannotApply() {
    Choice.Algorithm choice =
        algorithm(JOIN.replace('=', '<'), CLASSROOM.with("join_strategy", "hash"));
    assertThat(choice.winner().algorithm()).isEqualTo(BLOCK_NESTED_LOOP);
    assertThat(choice.pinned().orElseThrow()).contains("cannot run this join");
    assertThat(choice.candidates().getLast().cost()).isEmpty();
  }

  @Test
  void theSmallerSideIsHeldUnlessTheKindForbidsIt() {
    assertThat(held("SELECT * FROM tiny t WHERE t.id IN (SELECT id FROM big)"))
        .isEqualTo(Side.LEFT);
    assertThat(held("SELECT * FROM tiny t LEFT JOIN big b ON b.id = t.id")).isEqualTo(Side.LEFT);
    assertThat(held("SELECT t.id IN (SELECT id FROM big) FROM tiny t")).isEqualTo(Side.RIGHT);
    assertThat(held("SELECT (SELECT kind FROM big b WHERE b.id = t.id) FROM tiny t"))
        .isEqualTo(Side.RIGHT);
  }

  @Test
  void asWrittenMakesTheLeftTheProbeOrTheOuterSide() {
    Settings asWritten = CLASSROOM.with("join_order", "as_written");
    assertThat(algorithm(JOIN, asWritten).candidates())
        .allMatch(it -> it.held() == (it.algorithm() == HASH ? Side.RIGHT : Side.LEFT));
    assertThat(
            shape(
                "SELECT 1 FROM big b, small s, tiny t WHERE b.id = t.id AND s.id = t.id",
                asWritten))
        .isEqualTo("((big small) tiny)");
  }

  @Test
  void anImpliedEqualityLetsTheSmallestJoinGoFirst() {
    String sql = "SELECT 1 FROM big a, big b, tiny t WHERE a.id = b.kind AND b.kind = t.id";
    assertThat(database.plan(sql, DEFAULTS).outline().text())
        .containsPattern("(a.id = t.id|t.id = a.id)");
  }

  @Test
  void aSemiJoinGoesWhereItHelps() {
    String early =
        "SELECT 1 FROM big b, small s WHERE b.id = s.id AND s.id IN (SELECT id FROM tiny)";
    String late =
        "SELECT 1 FROM big b, tiny t WHERE b.id = t.id AND b.id IN (SELECT id FROM small)";
    assertThat(shape(early, DEFAULTS)).isEqualTo("(big (small tiny))");
    assertThat(shape(late, DEFAULTS)).isEqualTo("((big tiny) small)");
  }

  @Test
  void sixtyFourTablesAreJoinedWithoutACrossJoin() {
    String from =
        IntStream.range(0, 64).mapToObj(i -> "tiny t" + i).collect(Collectors.joining(", "));
    String where =
        IntStream.range(0, 63)
            .mapToObj(i -> "t%d.id = t%d.id".formatted(i * 37 % 64, (i + 1) * 37 % 64))
            .collect(Collectors.joining(" AND "));
    Planning planning = database.plan("SELECT t0.id FROM " + from + " WHERE " + where, DEFAULTS);
    assertThat(planning.outline().text()).doesNotContain("Cross join", " AND ");
    assertThat(TestDatabase.sortedRows(TestDatabase.run(planning, DEFAULTS)))
        .containsExactly("[1]", "[2]");
  }

  private Side held(String sql) {
    return algorithm(sql, DEFAULTS).winner().held();
  }

  private Choice.Algorithm algorithm(String sql, Settings settings) {
    return (Choice.Algorithm) database.plan(sql, settings).choices().getLast();
  }

  private String shape(String sql, Settings settings) {
    return shape(database.plan(sql, settings).outline());
  }

  private static String shape(Outline node) {
    List<String> inputs = node.children().stream().map(ChooseTest::shape).toList();
    return switch (inputs.size()) {
      case 0 -> node.title().replace("Scan ", "");
      case 1 -> inputs.getFirst();
      default -> "(" + String.join(" ", inputs) + ")";
    };
  }
}
