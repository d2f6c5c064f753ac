package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.visualizer.scene.Shape;

/** What may be said while only part of a side is held. */
class BlocksTest {
  private static final String JOIN =
      "SELECT s.name, e.grade FROM student s %s JOIN enrolled e ON e.student_id = s.id";

  @ParameterizedTest
  @CsvSource({
    "block_nested_loop, INNER, 9 Ines has no match in block 1.",
    "block_nested_loop, LEFT,  9 Ines has no match in block 1.",
    "block_nested_loop, RIGHT, 9 Ines has no match in block 1.",
    "nested_loop,       INNER, '9 Ines does not match (1, 95).'"
  })
  void aMissInOneBlockIsNoVerdict(String strategy, String kind, String words) {
    Watched run =
        Watched.university("SET join_strategy = " + strategy + ";" + JOIN.formatted(kind));

    assertThat(run.sentences()).anyMatch(sentence -> sentence.startsWith(words));
    assertThat(run.sentences()).noneMatch(sentence -> sentence.contains("drop"));
  }

  @Test
  void norIsAMissInOneBlockOfAHotKey() {
    Watched run =
        Watched.university(
            """
            SET join_strategy = hash;
            SELECT 1 FROM student a JOIN student b ON a.id / 99 = b.id / 99 AND a.id - b.id = 1""");

    assertThat(run.sentences()).anyMatch(sentence -> sentence.contains("no match in block 2"));
    assertThat(run.sentences()).noneMatch(sentence -> sentence.contains("drop"));
  }

  @Test
  void thePageThatWasReadAheadIsSeenToWait() {
    Watched run =
        Watched.university("SET join_strategy = block_nested_loop;" + JOIN.formatted("LEFT"));

    assertThat(run.textsAt("were read ahead"))
        .contains("4 of 6 pages read · 1 read ahead waits", "waits");
    assertThat(run.textsAt("The last block has")).doesNotContain("waits");
  }

  @Test
  void aHybridJoinThatKeepsNothingIsStillAHybridJoin() {
    Watched run = Watched.university("SET join_strategy = hash;" + JOIN.formatted("LEFT"));

    assertThat(run.scene(run.stepSaying("none can stay in memory") + 1).texts())
        .contains("HYBRID HASH JOIN: ALL ON DISK");
  }

  @Test
  void pagesThatAFilterHasThinnedShareFrames() {
    Watched run =
        Watched.university(
            """
            CREATE TABLE r (k int);
            INSERT INTO r SELECT i FROM generate_series(1, 400) g(i);
            SET rows_per_page = 100; SET buffer_pages = 4; SET join_strategy = hash;
            SELECT 1 FROM r a JOIN r b ON a.k = b.k WHERE b.k % 5 < 2""");

    assertThat(run.scene(run.stepSaying("160 rows in 2 frames")).shapes())
        .map(Shape::key)
        .filteredOn(key -> key.matches("run/frame/\\d+"))
        .hasSize(2);
  }

  @Test
  void aSortOfGroupsOverTwoJoinsIsToldInFull() {
    Watched run =
        Watched.university(
                """
                SELECT c.title, count(*) AS n, avg(s.gpa)
                FROM student s JOIN enrolled e ON e.student_id = s.id
                JOIN course c ON c.id = e.course_id GROUP BY c.title ORDER BY n DESC""")
            .checked();

    assertThat(run.chapters()).contains("Block 1 of enrolled", "Sort c.title groups");
    assertThat(run.cost()).endsWith("c.title groups came to 6 rows, not 15.");
    assertThat(run.textsAt("Sorted in memory")).contains("2 Databases");
    assertThat(run.sentences())
        .anyMatch(
            sentence -> sentence.contains("expected to spill, but memory had room for the 6"));
  }
}
