package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A scan that a join filter thins is still shown to read every page. */
class JoinFilterTest {
  private static final String TABLES =
      """
      SET shortcuts = on; SET rows_per_page = 1000; SET buffer_pages = auto; SET join_strategy = hash;
      CREATE TABLE big AS SELECT n % 1000 * 100000007::int8 AS k, n % 2 AS w FROM generate_series(1, 18000) n;
      CREATE TABLE few AS SELECT n * 100000007::int8 AS k FROM generate_series(1, 10) n;
      """;
  private static final String QUERY =
      "SELECT count(*) FROM big JOIN few ON big.k = few.k WHERE w = 1";

  @Test
  void theRunSaysWhatWasDroppedAndCountsEveryPage() {
    Watched run = Watched.university(TABLES + QUERY).checked();

    assertThat(run.sentences())
        .contains("The count is 19 pages, just as the formula says.")
        .anyMatch(it -> it.contains("sent a Bloom filter") && it.contains("17,820 of 18,000 rows"));
    assertThat(run.textsAt("The filter keeps")).contains("What the join filter left of big");
    assertThat(run.textsAt("sent a Bloom filter"))
        .containsSubsequence("rows passed on", "Without it", "18,000", "In this run", "180");
  }

  @Test
  void aFilterThatDropsEveryRowLeavesTheCountRight() {
    Watched run = Watched.university(TABLES + QUERY + " AND few.k % 7 = 9").checked();

    assertThat(run.sentences()).noneMatch(it -> it.contains("was known before"));
  }
}
