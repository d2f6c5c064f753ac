package planwalk.planner.choose;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.plan.JoinAlgorithm.BLOCK_NESTED_LOOP;
import static planwalk.executor.plan.JoinAlgorithm.HASH;
import static planwalk.planner.settings.Settings.CLASSROOM;
import static planwalk.planner.settings.Settings.DEFAULTS;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Outcome;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.planner.TestDatabase;
import planwalk.planner.explain.PlanLines;
import planwalk.planner.outline.Outline;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

class ChooseTest {
  private static final String JOIN = "SELECT * FROM big b JOIN small s ON b.id = s.id";

  private static final String TABLES =
      """
          CREATE TABLE big AS SELECT n AS id, n % 4 AS kind FROM generate_series(1, 24) g (n);
          CREATE TABLE small AS SELECT n AS id FROM generate_series(1, 18) g (n);
          CREATE TABLE tiny AS SELECT n AS id FROM generate_series(1, 2) g (n);
          """;

  private final TestDatabase database = new TestDatabase(TABLES);

  @Test
  void pageIoDecidesAndTheLoserIsKept() {
    Choice.Algorithm choice = algorithm(JOIN, CLASSROOM);
    assertThat(choice.candidates())
        .extracting(it -> it.name() + ": " + it.cost().map(Choice.Cost::formula).orElse(it.note()))
        .containsExactly(
            "Block nested loop: 6 + ⌈6 / 3⌉ × 8",
            "Hybrid hash: 3 × (8 + 6)",
            "Grace hash: 3 × (8 + 6)",
            "Sort-merge: 16 × 1 + 12 × 1 + 8 + 6",
            "Simple nested loop: 6 + 18 × 8",
            "Index nested loop: Not possible: neither big.id nor small.id has an index.");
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
    assertThat(winner.cost().orElseThrow().cpu())
        .contains(new Choice.Cpu("(2 × m + n) / 3", "(2 × 18 + 24) / 3", 20));
  }

  @ParameterizedTest
  @ValueSource(strings = {"block_nested_loop", "sort_merge", "hash", "grace_hash"})
  void asWrittenTheLeftInputIsM(String strategy) {
    Choice.Algorithm choice =
        algorithm(JOIN, CLASSROOM.with("join_order", "as_written").with("join_strategy", strategy));
    Choice.Prediction prediction =
        Choice.prediction(List.of(choice), choice.nodeId()).orElseThrow();
    assertThat(prediction.lettered())
        .extracting(Choice.Input::name)
        .containsExactly("big", "small");
    assertThat(prediction.formula()).containsPattern("8 \\+ .*6");
  }

  @Test
  void aTieOfAlgorithmsSaysWhatBrokeIt() {
    assertThat(algorithm(JOIN, CLASSROOM.with("buffer_pages", "8")).why())
        .startsWith(
            "**Hybrid hash** ties with the block nested loop at 14 pages, and is taken because it does less work on each row");
    assertThat(
            algorithm(
                    JOIN,
                    CLASSROOM.with("buffer_pages", "8").with("join_strategy", "block_nested_loop"))
                .pinned()
                .orElseThrow())
        .contains("The hybrid hash join ties with it at 14 pages");
  }

  @Test
  void aTieOfOrdersSaysWhatBrokeIt() {
    String sql = "SELECT 1 FROM small a, small b, small c WHERE a.id = b.id AND b.id = c.id";
    assertThat(database.plan(sql, CLASSROOM).choices())
        .filteredOn(Choice.JoinOrder.class::isInstance)
        .element(2)
        .extracting(Choice::why)
        .asString()
        .contains("the best tie at")
        .contains("is taken because it was tried first.");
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
        .filteredOn(it -> it.cost().isPresent())
        .allMatch(it -> it.held() == (it.name().endsWith("loop") ? Side.LEFT : Side.RIGHT));
    assertThat(
            shape(
                "SELECT 1 FROM big b, small s, tiny t WHERE b.id = t.id AND s.id = t.id",
                asWritten))
        .isEqualTo("((big small) tiny)");
  }

  @Test
  void anImpliedEqualityLetsTheSmallestJoinGoFirst() {
    String sql = "SELECT 1 FROM big a, big b, tiny t WHERE a.id = b.kind AND b.kind = t.id";
    assertThat(PlanLines.of(database.plan(sql, DEFAULTS).outline()))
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
    assertThat(PlanLines.of(planning.outline())).doesNotContain("Cross join", " AND ");
    assertThat(TestDatabase.sortedRows(TestDatabase.run(planning, DEFAULTS)))
        .containsExactly("[1]", "[2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          big b LEFT JOIN small s ON b.id = s.id | small.id has no index
          big b FULL JOIN small s ON b.id = s.id | the join must also emit the inner rows
          big b JOIN small s ON b.id < s.id | there is no equality to look up
          big b LEFT JOIN small s ON b.id = s.id + 1 | the key of small is computed
          big b LEFT JOIN (SELECT id FROM small LIMIT 3) s ON b.id = s.id | rows of limited small are computed
          big b WHERE id NOT IN (SELECT id FROM small WHERE id > 3) | whether a NULL passes
          """)
  void anImpossibleIndexLoopSaysWhy(String from, String reason) {
    Settings pinned = CLASSROOM.with("join_strategy", "index_nested_loop");
    assertThat(algorithm("SELECT * FROM " + from, pinned).pinned().orElseThrow())
        .contains("cannot run this join", reason, "runs instead");
  }

  @Test
  void anIndexWinsForAFewOuterRows() {
    TestDatabase indexed = new TestDatabase(TABLES + "CREATE INDEX big_id ON big (id);");
    String sql = "SELECT b.id FROM tiny t JOIN big b ON b.id = t.id WHERE b.kind = 2";
    Settings settings = CLASSROOM.with("rows_per_page", "2");
    Planning planning = indexed.plan(sql, settings);
    assertThat(join(planning).algorithm()).isEqualTo(JoinAlgorithm.INDEX_NESTED_LOOP);
    assertThat(TestDatabase.sortedRows(TestDatabase.run(planning, settings)))
        .containsExactly("[2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          big b JOIN small s ON b.id = s.id JOIN tiny t ON t.id = s.id | true
          (SELECT id FROM big WHERE id IN (SELECT id FROM small)) b JOIN tiny t ON t.id = b.id | true
          (SELECT id AS n FROM big ORDER BY id LIMIT 9) b JOIN tiny t ON t.id = b.n | true
          (SELECT id FROM big ORDER BY id DESC LIMIT 9) b JOIN tiny t ON t.id = b.id | false
          (SELECT id FROM big ORDER BY kind, id LIMIT 9) b JOIN tiny t ON t.id = b.id | false
          big b LEFT JOIN small s ON b.id = s.id JOIN tiny t ON t.id = b.id | false
          big b JOIN small s ON b.id = s.id JOIN tiny t ON t.id = b.kind | false
          """)
  void aMergeDoesNotSortWhatIsInOrder(String from, boolean inOrder) {
    Settings settings =
        CLASSROOM.with("join_strategy", "sort_merge").with("join_order", "as_written");
    assertThat(join(database.plan("SELECT t.id FROM " + from, settings)).method())
        .isEqualTo(new JoinMethod.SortMerge(inOrder ? Set.of(Side.LEFT) : Set.of(), true));
  }

  @Test
  void repeatedKeysAreBuiltOnceWhereOnlyPresenceMatters() {
    String repeated = "SELECT id IN (SELECT kind FROM big) FROM small";
    assertThat(join(database.plan(repeated, DEFAULTS)).method())
        .isEqualTo(new JoinMethod.Hash(false, 24, true, new JoinMethod.Repeats(1, 6)));
    assertThat(join(database.plan(repeated, DEFAULTS.with("shortcuts", "off"))).method())
        .isEqualTo(new JoinMethod.Hash(false, 24, false, new JoinMethod.Repeats(1, 6)));
    assertThat(join(database.plan(repeated.replace("kind", "id"), DEFAULTS)).method())
        .isEqualTo(new JoinMethod.Hash(false, 24, false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (s.id, s.id) IN (SELECT id, kind FROM big) | 0 | 2
          s.id IN (SELECT id FROM big b WHERE b.kind = s.id) | 1 | 1
          """)
  void aRowValuedOrCorrelatedInHashesOnItsTest(String test, int keys, int testKeys) {
    PhysicalPlan.Join join = join(database.plan("SELECT " + test + " FROM small s", DEFAULTS));
    assertThat(join.algorithm()).isEqualTo(HASH);
    assertThat(join.spec().keys()).hasSize(keys);
    assertThat(join.spec().testKeys()).hasSize(testKeys);
  }

  @Test
  void anExistenceJoinHashesOnlyOnItsCorrelation() {
    Settings spark = DEFAULTS.with("semantics", "spark");
    String sql = "SELECT s.id NOT IN (SELECT id FROM big b %s) FROM small s";
    assertThat(join(database.plan(sql.formatted(""), spark)).algorithm())
        .isEqualTo(BLOCK_NESTED_LOOP);
    PhysicalPlan.Join correlated = join(database.plan(sql.formatted("WHERE b.kind = s.id"), spark));
    assertThat(correlated.algorithm()).isEqualTo(HASH);
    assertThat(correlated.spec().keys()).hasSize(1);
  }

  @Test
  void aGroupingIsChargedOnlyIfItsGroupsDoNotFit() {
    assertThat(budget("SELECT kind FROM big GROUP BY kind").cost().formula()).isEqualTo("8");
    assertThat(budget("SELECT id FROM big GROUP BY id").cost().formula()).isEqualTo("3 × 8");
  }

  @Test
  void aWinnerThatMovesMorePagesSaysThatCpuDecided() {
    Settings withCpu = CLASSROOM.with("shortcuts", "on");
    assertThat(algorithm(JOIN, withCpu).why())
        .startsWith("**Hybrid hash** wins because **CPU** counts")
        .endsWith(
            "Block nested loop moves fewer pages, but with CPU it costs 22 + 158 against 42 + 20.");
    assertThat(
            algorithm(JOIN, withCpu.with("join_strategy", "block_nested_loop"))
                .pinned()
                .orElseThrow())
        .endsWith("with more pages but less CPU: 42 + 20 against 22 + 158.");
    String three = JOIN + " JOIN tiny t ON t.id = s.id";
    assertThat(database.plan(three, withCpu).choices())
        .anyMatch(it -> it.why().contains("pages with CPU"));
    assertThat(database.plan(three, CLASSROOM).choices()).noneMatch(it -> it.why().contains("CPU"));
  }

  @Test
  void graceWithoutASetBSplitsNoMoreWaysThanItNeeds() {
    Settings settings = DEFAULTS.with("join_strategy", "grace_hash");
    Outcome outcome = TestDatabase.run(database.plan(JOIN, settings), settings).orThrow();
    assertThat(outcome.counters().pageWrites()).as("two partitions of each side").isEqualTo(4);
  }

  @Test
  void aSortThatIsLeftOutIsInNeitherThePlanNorItsEstimates() {
    Settings merging = CLASSROOM.with("join_strategy", "sort_merge");
    Planning planning = database.plan(JOIN + " ORDER BY b.id", merging);
    assertThat(planning.outline().nodes()).noneMatch(it -> it.category() == Outline.Category.SORT);
    assertThat(((Choice.Sizes) planning.choices().getFirst()).estimates())
        .extracting(Choice.SizeEstimate::nodeId)
        .containsExactlyInAnyOrderElementsOf(planning.outline().nodes().map(Outline::id).toList());
    assertThat(planning.skippedSorts())
        .containsExactly(
            "**No sort** is needed for ORDER BY b.id, as the rows of big ⋈ small already come in that order.");
    assertThat(database.plan(JOIN + " ORDER BY b.kind", merging).skippedSorts()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"b.id > 12", "b.id = 2", "t.id = 2", "b.kind = 2"})
  void aFilterOnTheInnerTableDoesNotChangeWhatALookUpReads(String filter) {
    TestDatabase indexed = new TestDatabase(TABLES + "CREATE INDEX big_id ON big (id);");
    Planning planning =
        indexed.plan(
            "SELECT 1 FROM tiny t JOIN big b ON b.id = t.id WHERE " + filter,
            CLASSROOM.with("join_strategy", "index_nested_loop"));
    assertThat(((Choice.Algorithm) planning.choices().getLast()).winner().note())
        .contains("d = 1 of");
  }

  @Test
  void aCleanUpThatCarriesAConstantIsNamedAfterThat() {
    Planning planning =
        database.plan(
            "SELECT s.id FROM big b JOIN small s ON b.id = s.id WHERE b.id = 3", CLASSROOM);
    assertThat(planning.steps().getLast().title())
        .isEqualTo("Clean up: carry constants across, and 2 more");
  }

  private Choice.Budget budget(String sql) {
    return (Choice.Budget) database.plan(sql, CLASSROOM).choices().getLast();
  }

  private static PhysicalPlan.Join join(Planning planning) {
    PhysicalPlan node = planning.physical();
    while (!(node instanceof PhysicalPlan.Join)) {
      node = node.inputs().getLast();
    }
    return (PhysicalPlan.Join) node;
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
