package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.story.Progress;

/** Runs far longer than their recordings: 1,000 pages against 500, with 10 rows a page. */
class TextbookSizeTest {
  private static Watched watch(String strategy, int frames) {
    return watch(strategy, frames, "");
  }

  private static Watched watch(String strategy, int frames, String filter) {
    return Watched.university(
        """
        CREATE TABLE r (k int);
        INSERT INTO r SELECT i * 7919 %% 10000 FROM generate_series(0, 9999) g(i);
        CREATE TABLE s (k int);
        INSERT INTO s SELECT i * 3571 %% 10000 FROM generate_series(0, 4999) g(i);
        SET rows_per_page = 10; SET buffer_pages = %d; SET join_strategy = %s;
        SET merge_refinement = off; SET join_order = as_written; SET shortcuts = off;
        SELECT * FROM r JOIN s ON r.k = s.k%s"""
            .formatted(frames, strategy, filter));
  }

  @Test
  void aSortMergeJoinShowsBothSortsTheirMergesAndTheJoin() {
    Watched run = watch("sort_merge", 102);

    assertThat(run.chapters())
        .containsExactly(
            "Overview",
            "Sort s",
            "Sort r",
            "Merge s, pass 2",
            "Merge r, pass 2",
            "Merge",
            "Cost",
            "Result");
    int written = run.stepSaying("as run 5: 102 page writes");
    Progress before = run.stage().progress(written - 1);
    assertThat(before.pageWrites()).isEqualTo(908);
    assertThat(before.rowsByNode()).containsValues(5000L, 5110L);
    assertThat(run.stage().progress(written).pageWrites()).isEqualTo(1010);
    assertThat(run.sentences().get(run.stage().length() - 3))
        .matches("Skipping the rest of this phase, and \\d+ more key ranges: .*");
  }

  @Test
  void runsThatWentUnrecordedAreStillCountedOnTheirShelf() {
    Watched run = watch("sort_merge", 21);

    assertThat(run.sentences()).anyMatch(sentence -> sentence.matches(".* \\d+ more runs: .*"));
    assertThat(run.scene(run.titles().indexOf("Merge the runs of r: pass 2")).texts())
        .contains("48 runs");
  }

  @Test
  void theRowsOfUnrecordedRunsAreNotTakenForNullKeys() {
    Watched run = watch("sort_merge", 21, " WHERE r.k % 10 <> 3");

    assertThat(run.cost()).contains("An estimate was wrong");
    assertThat(run.scene(run.stage().length() - 2).texts())
        .noneMatch(text -> text.contains("left out"));
  }

  @Test
  void graceShowsThePartitioningOfEachSide() {
    Watched run = watch("grace_hash", 102);

    assertThat(run.chapters())
        .startsWith("Overview", "Partition s", "Partition r", "Join the pairs");
    assertThat(run.sentences().get(run.stage().length() - 3)).contains("more pairs");
  }

  @Test
  void aLateBlockHasTrueCountsAndFramesOfOnePage() {
    Watched run = watch("block_nested_loop", 102);
    int step = run.stepSaying("Block 5 is full");
    List<String> texts = run.scene(step).texts();

    assertThat(run.stage().progress(step).rowsByNode()).containsValue(5010L);
    assertThat(texts).anyMatch(text -> text.startsWith("501 of 1,000 pages read"));
    assertThat(texts).noneMatch(text -> text.matches("\\+\\d{2,}"));
    assertThat(run.sentences()).anyMatch(sentence -> sentence.startsWith("The last block has"));
  }
}
