package planwalk.visualizer.story;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GlossaryTest {
  @Test
  void findsTheLongestTermInAnyCaseOrNumber() {
    assertThat(Glossary.split("The Mark join holds 5 frames of remarks."))
        .filteredOn(piece -> piece.explanation() != null)
        .extracting(Glossary.Piece::text)
        .containsExactly("Mark join", "frames");
    assertThat(Glossary.explain("frames")).isEqualTo("Frame: room in memory for one page.");
    assertThat(Glossary.explain("student")).isNull();
  }
}
