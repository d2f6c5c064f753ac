package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.visualizer.run.snapshot.JoinSnapshot;

class JoinKindsTest {
  private static final String TABLES =
      """
      CREATE TABLE l (k int, a text);
      CREATE TABLE r (k int, b text);
      CREATE TABLE nobody (k int);
      CREATE INDEX r_k ON r (k);
      INSERT INTO l VALUES (1, 'one'), (2, 'two'), (NULL, 'none'), (4, 'four'), (7, 'seven'),
        (8, 'eight'), (12, 'twelve');
      INSERT INTO r VALUES (2, 'b'), (3, 'c'), (NULL, 'x'), (4, 'd'), (8, 'h'), (16, 'p');
      """;

  private static final List<String> QUERIES =
      List.of(
          "SELECT * FROM l JOIN r ON l.k = r.k",
          "SELECT * FROM l LEFT JOIN r ON l.k = r.k",
          "SELECT * FROM l RIGHT JOIN r ON l.k = r.k",
          "SELECT * FROM l FULL JOIN r ON l.k = r.k",
          "SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.k = l.k)",
          "SELECT * FROM l WHERE NOT EXISTS (SELECT 1 FROM r WHERE r.k = l.k)",
          "SELECT * FROM r WHERE NOT EXISTS (SELECT 1 FROM l WHERE r.k = l.k)",
          "SELECT a, k IN (SELECT k FROM r) FROM l",
          "SELECT a, k IN (SELECT k FROM nobody) FROM l",
          "SELECT a, (k, a) IN (SELECT k, b FROM r) FROM l",
          "SET semantics = spark; SELECT a, k IN (SELECT k FROM r) FROM l",
          "SELECT a, (SELECT b FROM r WHERE r.k = l.k) FROM l");

  static Stream<Arguments> joins() {
    return Stream.concat(
        Stream.of("hash", "grace_hash", "sort_merge", "block_nested_loop", "nested_loop")
            .flatMap(algorithm -> with(algorithm, 3)),
        Stream.of("hash", "index_nested_loop").flatMap(algorithm -> with(algorithm, 5)));
  }

  private static Stream<Arguments> with(String algorithm, int frames) {
    return QUERIES.stream().map(sql -> Arguments.of(algorithm, frames, sql));
  }

  private static Watched watch(String algorithm, int frames, String sql) {
    return Watched.university(
        TABLES
            + "SET join_strategy = %s; SET buffer_pages = %d; %s"
                .formatted(algorithm, frames, sql));
  }

  @ParameterizedTest
  @MethodSource("joins")
  void everyResultRowIsSeenEnteringTheOutputFrame(String algorithm, int frames, String sql) {
    Watched run = watch(algorithm, frames, sql).checked();
    int shown =
        Telling.of(run.walk(), new Cancellation()).steps().stream()
            .mapToInt(
                step -> step.view().snapshot() instanceof JoinSnapshot j ? j.output().fresh() : 0)
            .sum();
    assertThat(shown).isEqualTo(run.walk().outcome().result().rowCount()).isPositive();
    Counters counters = run.walk().outcome().counters();
    assertThat(run.stage().tally(run.stage().length() - 2).orElseThrow().counted())
        .isEqualTo(counters.pageReads() + counters.pageWrites());
    assertThat(run.cost()).doesNotContain("assumes");
  }

  @Test
  void heldRowsWithoutAMatchArePaddedAtTheEnd() {
    Watched run = watch("hash", 5, "SELECT * FROM l FULL JOIN r ON l.k = r.k");
    int step = run.stepSaying("All probe rows have passed");
    assertThat(run.titles().get(step)).startsWith("Settle");
    assertThat(run.scene(step).texts()).contains("NULLs");
  }

  @Test
  void anEmptyBuildSideMakesEvenANullKeysMarkFalse() {
    Watched run = watch("hash", 5, "SELECT k IN (SELECT k FROM nobody) FROM l");
    assertThat(run.sentences()).filteredOn(s -> s.endsWith("the mark is FALSE.")).hasSize(7);
    assertThat(run.scene(run.stepSaying("side is empty")).texts()).contains("build is empty");
  }

  @Test
  void aPairThatIsTooLargeIsSplitAgain() {
    Watched run = watch("hash", 3, "SELECT k IN (SELECT k FROM r) FROM l");
    assertThat(run.scene(run.stepSaying("split again") + 1).texts())
        .contains("splitting", "Partition 0.0");
  }

  @Test
  void oneHotKeyIsJoinedInBlocks() {
    String sql = "SELECT k IN (SELECT 4 + 0 * n FROM generate_series(1, 8) AS g(n)) FROM l";
    Watched run = watch("hash", 3, sql).checked();
    assertThat(run.sentences()).filteredOn(s -> s.contains("no hash can split")).hasSize(1);
    assertThat(run.titles()).contains("Stream partition 0 past block 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"hash", "sort_merge", "block_nested_loop", "nested_loop", "index_nested_loop"})
  void aSingleJoinStopsOnTheRowWithASecondMatchAndShowsBoth(String algorithm) {
    String sql =
        "INSERT INTO r VALUES (4, 'e'); SELECT a, (SELECT b FROM r WHERE r.k = l.k) FROM l";
    Watched run = watch(algorithm, 3, sql).checked();

    assertThat(run.stepSaying("has a second match")).isEqualTo(run.stage().length() - 2);
    assertThat(run.textsAt("has a second match")).contains("four", "d", "e");
    assertThat(run.scene(run.stage().length() - 1).texts()).contains("ERROR 21000");
  }

  @Test
  void twoLeftRowsMayShareASingleJoinsMatch() {
    String sql =
        "INSERT INTO l VALUES (2, 'too'); INSERT INTO r SELECT n, 'z' FROM generate_series(20, 40) AS g(n); SELECT a, (SELECT b FROM r WHERE r.k = l.k) FROM l";

    assertThat(watch("block_nested_loop", 5, sql).sentences()).noneMatch(s -> s.contains("second"));
  }
}
