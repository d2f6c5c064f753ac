package planwalk.visualizer.export;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Script;
import planwalk.planner.session.Statement;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;

/** The query's text, wrapped to a width and cut down to the lines around its highlighted part. */
final class SqlListing {
  private static final TextStyle STYLE = TextStyle.CODE.sized(12.5);
  private static final TextStyle KEYWORD = TextStyle.CODE_BOLD.sized(STYLE.size());
  private static final double LEADING = 20;

  /** What comes before the JOIN of "LEFT JOIN", where a line should not break. */
  private static final Pattern INSIDE_JOIN =
      Pattern.compile("(?i)(left|right|full|cross|inner|outer) $");

  private final String sql;
  private final Span query;
  private final Span highlight;
  private final List<Token> tokens;
  private final List<Token> keywords;

  /** An unknown span stands for lines that were left out. */
  private final List<Span> lines;

  SqlListing(Walk walk, Span highlight, double width, int maxLines) {
    this.sql = walk.sql();
    this.highlight = highlight;
    this.tokens = SqlLexer.tokens(sql);
    this.keywords = tokens.stream().filter(Token::isKeyword).toList();
    this.query = queryOf(walk);
    List<Span> all = wrap(width);
    int shown = Math.min(maxLines, all.size());
    int before = (int) all.stream().filter(line -> line.end() <= highlight.start()).count();
    int first = Math.clamp(before - maxLines / 3, 0, all.size() - shown);
    this.lines = new ArrayList<>(all.subList(first, first + shown));
    if (first > 0) {
      lines.set(0, Span.NONE);
    }
    if (first + shown < all.size()) {
      lines.set(shown - 1, Span.NONE);
    }
  }

  /** A walk's text is a whole script, of which the plan points into one statement. */
  private static Span queryOf(Walk walk) {
    Span planned =
        walk.planning().asWritten().nodes().map(Outline::span).reduce(Span.NONE, Span::union);
    List<Span> statements = Script.split(walk.sql()).stream().map(Statement::span).toList();
    return statements.stream()
        .filter(span -> span.contains(planned.start()))
        .findFirst()
        .orElse(statements.getLast());
  }

  double height() {
    return lines.size() * LEADING;
  }

  void draw(Sketch sketch, Point corner) {
    for (int i = 0; i < lines.size(); i++) {
      Point at = corner.moved(0, (i + 0.5) * LEADING);
      if (lines.get(i).isKnown()) {
        draw(sketch, "sql/" + i, lines.get(i), at.moved(indent(lines.get(i).start()), 0));
      } else {
        sketch.text("sql/" + i, at, "…", STYLE, Ink.MUTED, Align.LEFT);
      }
    }
  }

  /** Draws a line in pieces, cut wherever a keyword or the highlight starts or ends. */
  private void draw(Sketch sketch, String key, Span line, Point at) {
    Span lit = litPart(line);
    if (lit.isKnown()) {
      double x = at.x() + STYLE.width(text(line.start(), lit.start()));
      Rect mark = new Rect(x, at.y(), STYLE.width(text(lit.start(), lit.end())), 0);
      sketch.add(
          key + "/mark",
          Box.of(mark.inset(0, 1 - LEADING / 2), Ink.HIGHLIGHT, Ink.NONE).rounded(3));
    }
    int[] cuts =
        Stream.concat(Stream.of(line, lit), keywords.stream().map(Token::span))
            .flatMapToInt(span -> IntStream.of(span.start(), span.end()))
            .filter(cut -> line.start() <= cut && cut <= line.end())
            .sorted()
            .distinct()
            .toArray();
    for (int i = 0; i + 1 < cuts.length; i++) {
      int start = cuts[i];
      boolean isKeyword = keywords.stream().anyMatch(word -> word.span().contains(start));
      Point place = at.moved(STYLE.width(text(line.start(), start)), 0);
      sketch.text(
          key + "/" + i,
          place,
          text(start, cuts[i + 1]),
          isKeyword ? KEYWORD : STYLE,
          Ink.TEXT,
          Align.LEFT);
    }
  }

  /** The highlight's part of a line, less the spaces around it. */
  private Span litPart(Span line) {
    int start = Math.max(line.start(), highlight.start());
    int end = Math.min(line.end(), highlight.end());
    String words = start < end ? text(start, end).strip() : "";
    if (words.isEmpty()) {
      return Span.NONE;
    }
    int first = start + text(start, end).indexOf(words);
    return new Span(first, first + words.length());
  }

  /** Where to break a line that is full at {@code limit}: before a clause, or else at a space. */
  private int breakPoint(int start, int limit) {
    int space = sql.lastIndexOf(' ', limit - 1) + 1;
    int earliest = start + (limit - start) / 3;
    return keywords.stream()
        .filter(word -> word.isAny("from", "where", "left", "join", "on", "and", "group", "order"))
        .mapToInt(word -> word.span().start())
        .filter(at -> !INSIDE_JOIN.matcher(sql).region(Math.max(0, at - 7), at).find())
        .filter(at -> earliest < at && at <= limit)
        .max()
        .orElse(space > earliest ? space : limit);
  }

  private List<Span> wrap(double width) {
    List<Span> wrapped = new ArrayList<>();
    int start = query.start();

    double used = 0;
    for (int i = start; i < query.end(); i = sql.offsetByCodePoints(i, 1)) {
      if (sql.charAt(i) == '\n') {
        wrapped.add(new Span(start, i));
        start = i + 1;
        used = 0;
        continue;
      }
      double advance = STYLE.width(text(i, sql.offsetByCodePoints(i, 1)));
      if (used + advance > width) {
        int end = breakPoint(start, i);
        wrapped.add(new Span(start, end));
        start = end;
        used = indent(start) + STYLE.width(text(start, i));
      }
      used += advance;
    }
    wrapped.add(new Span(start, query.end()));
    return wrapped;
  }

  /**
   * What wraps hangs a little further in than the line that it belongs to, and more in brackets.
   */
  private double indent(int start) {
    int lineStart = Math.max(query.start(), sql.lastIndexOf('\n', start - 1) + 1);
    String before = sql.substring(lineStart, start);
    int spaces = before.length() - before.stripLeading().length();
    int brackets =
        tokens.stream()
            .mapToInt(token -> token.span().start())
            .filter(at -> lineStart <= at && at < start)
            .map(at -> sql.charAt(at) == '(' ? 1 : sql.charAt(at) == ')' ? -1 : 0)
            .sum();
    return before.isEmpty()
        ? 0
        : Math.clamp(spaces + 2 + 2L * brackets, 2, 10) * STYLE.advance(' ');
  }

  private String text(int start, int end) {
    return Text.printable(sql.substring(start, end));
  }
}
