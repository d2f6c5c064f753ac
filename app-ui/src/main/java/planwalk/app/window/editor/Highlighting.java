package planwalk.app.window.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import planwalk.executor.error.Span;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** The style classes of each stretch of the editor's text. */
final class Highlighting {
  /** A mark skips each line's indentation, and so keeps the shape of the SQL. */
  private static final Pattern UNINDENTED_LINE = Pattern.compile("\\S.*");

  private static final Pattern LINE = Pattern.compile("[^\\n]+");

  /**
   * All the text's styles are worked out at each key and each step, which past this is too slow.
   */
  private static final int LONGEST_COLOURED_TEXT = 100_000;

  /** The editor takes time in the square of a line's length to wrap it or to colour it. */
  private static final int LONGEST_WRAPPED_LINE = 5_000;

  private record Stretch(Span span, String styleClass) {}

  private Highlighting() {}

  static boolean canWrap(String text) {
    return text.lines().allMatch(line -> line.length() <= LONGEST_WRAPPED_LINE);
  }

  static boolean canColour(String text) {
    return text.length() <= LONGEST_COLOURED_TEXT && canWrap(text);
  }

  /** For a text that is too long to colour. */
  static StyleSpans<Collection<String>> errorOnly(String text, Span underline) {
    return layer(text, lines(text, underline, "wrong"));
  }

  static StyleSpans<Collection<String>> of(String text, Span highlight, Span underline) {
    List<Stretch> syntax =
        SqlLexer.tokens(text).stream()
            .flatMap(
                token -> styleClass(token).map(name -> new Stretch(token.span(), name)).stream())
            .toList();
    return layer(text, syntax)
        .overlay(layer(text, lines(text, highlight, "highlighted")), Highlighting::both)
        .overlay(layer(text, lines(text, underline, "wrong")), Highlighting::both);
  }

  /** The runs of whole lines in which two stylings of a text differ. */
  static List<Span> changes(
      StyleSpans<Collection<String>> before, StyleSpans<Collection<String>> after, String text) {
    List<Collection<String>> old = byCharacter(before);
    List<Collection<String>> now = byCharacter(after);
    List<Span> runs = new ArrayList<>();
    boolean isInRun = false;
    for (MatchResult line : LINE.matcher(text).results().toList()) {
      boolean differs =
          !old.subList(line.start(), line.end()).equals(now.subList(line.start(), line.end()));
      if (differs) {
        runs.add(new Span(isInRun ? runs.removeLast().start() : line.start(), line.end()));
      }
      isInRun = differs;
    }
    return runs;
  }

  private static List<Collection<String>> byCharacter(StyleSpans<Collection<String>> styles) {
    List<Collection<String>> all = new ArrayList<>(styles.length());
    styles.forEach(it -> all.addAll(Collections.nCopies(it.getLength(), it.getStyle())));
    return all;
  }

  private static Optional<String> styleClass(Token token) {
    return switch (token.kind()) {
      case WORD ->
          Optional.of(token.is("null") ? "null" : "keyword").filter(_ -> token.isKeyword());
      case STRING, NUMBER -> Optional.of("literal");
      case COMMENT -> Optional.of("comment");
      case QUOTED_NAME, SYMBOL, END -> Optional.empty();
    };
  }

  private static List<Stretch> lines(String text, Span mark, String styleClass) {
    // The mark and the text change one after the other, so for an instant they may not agree.
    if (!mark.isKnown() || mark.end() > text.length()) {
      return List.of();
    }
    return UNINDENTED_LINE
        .matcher(text)
        .region(mark.start(), mark.end())
        .results()
        .map(line -> new Stretch(new Span(line.start(), line.end()), styleClass))
        .toList();
  }

  private static StyleSpans<Collection<String>> layer(String text, List<Stretch> stretches) {
    StyleSpansBuilder<Collection<String>> styles = new StyleSpansBuilder<>();
    int at = 0;
    for (Stretch stretch : stretches) {
      styles.add(List.of(), stretch.span().start() - at);
      styles.add(List.of(stretch.styleClass()), stretch.span().length());
      at = stretch.span().end();
    }
    return styles.add(List.of(), text.length() - at).create();
  }

  private static Collection<String> both(Collection<String> under, Collection<String> over) {
    List<String> both = new ArrayList<>(under);
    both.addAll(over);
    return both;
  }
}
