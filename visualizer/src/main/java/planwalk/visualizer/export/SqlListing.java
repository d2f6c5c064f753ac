package planwalk.visualizer.export;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Script;
import planwalk.planner.session.Statement;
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
  private static final double LEADING = 20;

  private final String sql;
  private final Span highlight;

  /** An unknown span stands for lines that were left out. */
  private final List<Span> lines;

  SqlListing(Walk walk, Span highlight, double width, int maxLines) {
    this.sql = walk.sql();
    this.highlight = highlight;
    List<Span> all = wrap(queryOf(walk), width);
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
      Span line = lines.get(i);
      Point at = corner.moved(0, (i + 0.5) * LEADING);
      if (!line.isKnown()) {
        sketch.text("sql/" + i, at, "…", STYLE, Ink.MUTED, Align.LEFT);
        continue;
      }
      int start = Math.max(line.start(), highlight.start());
      int end = Math.min(line.end(), highlight.end());
      String lit = start < end ? text(start, end).strip() : "";
      if (!lit.isEmpty()) {
        double x = at.x() + STYLE.width(text(line.start(), start + text(start, end).indexOf(lit)));
        Rect mark = new Rect(x, at.y(), STYLE.width(lit), 0).inset(-2, 1 - LEADING / 2);
        sketch.add("sql/mark" + i, Box.of(mark, Ink.HIGHLIGHT, Ink.NONE).rounded(4));
      }
      sketch.text("sql/" + i, at, text(line.start(), line.end()), STYLE, Ink.TEXT, Align.LEFT);
    }
  }

  private List<Span> wrap(Span statement, double width) {
    List<Span> wrapped = new ArrayList<>();
    int start = statement.start();
    int afterSpace = start;
    double used = 0;
    for (int i = start; i < statement.end(); i = sql.offsetByCodePoints(i, 1)) {
      if (sql.charAt(i) == '\n') {
        wrapped.add(new Span(start, i));
        start = i + 1;
        used = 0;
        continue;
      }
      double advance = STYLE.width(text(i, sql.offsetByCodePoints(i, 1)));
      if (used + advance > width) {
        int end = afterSpace > start ? afterSpace : i;
        wrapped.add(new Span(start, end));
        start = end;
        used = STYLE.width(text(start, i));
      }
      used += advance;
      if (sql.charAt(i) == ' ') {
        afterSpace = i + 1;
      }
    }
    wrapped.add(new Span(start, statement.end()));
    return wrapped;
  }

  private String text(int start, int end) {
    return Text.printable(sql.substring(start, end));
  }
}
