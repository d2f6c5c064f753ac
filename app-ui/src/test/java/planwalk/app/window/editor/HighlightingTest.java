package planwalk.app.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.Span;

class HighlightingTest {
  private static final String SQL = "SELECT a\nFROM t\n\n  JOIN u ON true\nWHERE b = 1\nLIMIT 2";

  @Test
  void aMarkThatMovesChangesTheLinesItLeavesAndEnters() {
    assertThat(changed(span("a"), span("b = 1"))).containsExactly("SELECT a", "WHERE b = 1");
  }

  @Test
  void neighboursChangeTogetherEvenAcrossAnEmptyLine() {
    assertThat(changed(Span.NONE, span("t\n\n  JOIN u")))
        .containsExactly("FROM t\n\n  JOIN u ON true");
  }

  @Test
  void aMarkThatGrowsLeavesTheLinesThatItAlreadyCovered() {
    assertThat(changed(span("WHERE b = 1"), span("WHERE b = 1\nLIMIT"))).containsExactly("LIMIT 2");
  }

  @Test
  void theSameMarkChangesNothing() {
    assertThat(changed(span("FROM t"), span("FROM t"))).isEmpty();
  }

  private static Span span(String part) {
    return new Span(SQL.indexOf(part), SQL.indexOf(part) + part.length());
  }

  private static List<String> changed(Span before, Span after) {
    return Highlighting.changes(
            Highlighting.of(SQL, before, Span.NONE), Highlighting.of(SQL, after, Span.NONE), SQL)
        .stream()
        .map(run -> SQL.substring(run.start(), run.end()))
        .toList();
  }
}
