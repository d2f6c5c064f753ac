package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.run.snapshot.JoinSnapshot;

/** What is particular to each algorithm's picture. */
class AlgorithmsTest {
  private static final String LEFT_JOIN =
      "SELECT s.name, e.grade FROM student s LEFT JOIN enrolled e ON e.student_id = s.id";

  private static Watched watch(String strategy, int frames, String sql) {
    String settings = "SET join_strategy = %s; SET buffer_pages = %d; ".formatted(strategy, frames);
    return Watched.university(settings + sql).checked();
  }

  private static List<Boolean> bits(Watched run, int step) {
    var join =
        (JoinSnapshot)
            Telling.of(run.walk(), new Cancellation()).steps().get(step).view().snapshot();
    return join.bits().stream().map(JoinSnapshot.Bit::set).toList();
  }

  @Test
  void aMatchBitOutlivesItsBlockAndAnUnsetOneBecomesAPaddedRow() {
    Watched run = watch("block_nested_loop", 5, LEFT_JOIN.replace("LEFT", "FULL"));
    int padded = run.stepSaying("match bit of 6 Finn is still 0");

    assertThat(bits(run, padded)).hasSize(24).startsWith(true, true, true, true, true, false);
    assertThat(run.scene(padded).texts()).contains("Match bit", "NULLs");
  }

  @Test
  void aHybridJoinProbesPartitionZeroWhileItSplits() {
    Watched run = watch("hash", 6, LEFT_JOIN);

    assertThat(run.stepSaying("so 1 Ada goes to partition 1") + 1)
        .isEqualTo(run.stepSaying("Key 2 leads to slot"));
    assertThat(run.textsAt("Key 2 leads to slot")).contains("kept in memory", "HYBRID HASH JOIN");
    assertThat(run.chapters()).contains("Pair 1").doesNotContain("Pair 0");
  }

  @Test
  void partitionZeroIsEvictedAndTheSmallerSideOfAPairBuilds() {
    Watched run =
        watch(
            "hash",
            7,
            "SELECT s.name, t.name FROM student s FULL JOIN student t ON s.year * 2 = t.id / 21 * t.id");

    assertThat(run.textsAt("is evicted")).contains("no room", "student t (build)");
    assertThat(run.textsAt("swap roles")).contains("student s (build)", "student t (probe)");
    assertThat(run.cost()).contains("Partition 0 outgrew its frames");
  }

  @Test
  void aDistinctBuildShowsTheRepeatsThatItDrops() {
    Watched run =
        watch(
            "hash",
            5,
            "SET shortcuts = on; SELECT d.id IN (SELECT year FROM student) FROM department d");

    assertThat(run.textsAt("held already")).anyMatch(text -> text.startsWith("× "));
  }

  @Test
  void aMergeSaysWhereTheOtherCursorIs() {
    Watched run = watch("sort_merge", 5, LEFT_JOIN);

    assertThat(run.textsAt("cursor is already at 7, past 6"))
        .contains("6 Finn", "no match", "NULLs");
  }

  @Test
  void aGroupTooLargeIsMergedInBlocks() {
    Watched run =
        watch("sort_merge", 3, "SELECT 1 FROM course c JOIN course d ON c.credits = d.credits");

    assertThat(run.textsAt("goes back to the start")).contains("Stored group");
    assertThat(run.cost()).contains("A group of equal keys outgrew its frames");
  }

  @Test
  void aDescentReadsOnePageAtEachLevel() {
    Watched run =
        watch(
            "index_nested_loop",
            5,
            "CREATE INDEX by_student ON enrolled (student_id); " + LEFT_JOIN);

    assertThat(IntStream.range(0, 4).mapToLong(step -> run.stage().progress(step).pageReads()))
        .containsExactly(2L, 3L, 4L, 5L);
    assertThat(run.textsAt("key 5 point to 2 data pages")).contains("Root", "Leaves", "page 6");
  }

  @Test
  void aSortShowsEveryPassAndItsCountWithTheResultWritten() {
    Watched run = watch("auto", 3, "SELECT name FROM student ORDER BY gpa");

    assertThat(run.textsAt("The last 2 runs"))
        .containsSubsequence("Pass 1", "3 runs", "Pass 2", "2 runs");
    assertThat(run.cost()).startsWith("The count is 40 pages, just as").endsWith("it is 48.");
  }

  @Test
  void groupsThatOutgrowTheFramesGoToPartitions() {
    Watched run = watch("auto", 4, "SELECT student_id, count(*) FROM enrolled GROUP BY student_id");

    assertThat(run.textsAt("no longer fit")).contains("no room", "Group table · 8 groups");
    assertThat(run.sentences()).filteredOn(s -> s.startsWith("Next is partition")).hasSize(3);
  }

  @Test
  void aRecursionShowsEachRound() {
    Watched run =
        watch(
            "auto",
            5,
            "WITH RECURSIVE f(n, v) AS (SELECT 1, 1 UNION ALL SELECT n + 1, v * (n + 1) FROM f WHERE n < 5) SELECT * FROM f");

    assertThat(run.textsAt("Round 5 gives no rows")).contains("Round 4", "120", "5 rows");
  }

  @Test
  void aNestedSubqueryShowsTheValuesOfEveryScopeAroundIt() {
    Watched run =
        Watched.university(
                """
                SET decorrelate = off;
                SELECT name FROM student s WHERE EXISTS (
                  SELECT 1 FROM enrolled e WHERE e.student_id = s.id AND EXISTS (
                    SELECT 1 FROM course c WHERE c.id = e.course_id AND c.dept_id = s.dept_id))""")
            .checked();
    int inner = run.stepSaying("with e.course_id = 101");

    assertThat(run.scene(inner).texts()).contains("1 Ada", "s.dept_id = 1", "e.course_id = 101");
    assertThat(run.scene(inner + 1).texts())
        .contains("s.id = 1, s.dept_id = 1", "e.course_id = 101");
  }
}
