package planwalk.planner.outline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void starsInAStringAreNotEmphasis() {
    assertThat(Words.splitAtEmphasis("**a = 'x**y'** and b IN ('**', 'it''s **') go"))
        .containsExactly("", "a = 'x**y'", " and b IN ('**', 'it''s **') go");
    assertThat(Words.withoutEmphasis("It is always **'***'**.")).isEqualTo("It is always '***'.");
  }

  @Test
  void anApostropheBeginsNoString() {
    assertThat(
            Words.splitAtEmphasis(
                "Spark's **IN** and the shards' **rows** of **t**'s **key** = '1'"))
        .containsExactly(
            "Spark's ", "IN", " and the shards' ", "rows", " of ", "t", "'s ", "key", " = '1'");
  }
}
