package planwalk.visualizer.run.picture;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.CodePanel;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Marks;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.DependentSnapshot;
import planwalk.visualizer.run.snapshot.DependentSnapshot.Verdict;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Part.Added;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/**
 * One turn of a dependent join, as a U: values go down on the left, and rows come up on the right.
 */
final class DependentPicture {
  private static final double OUTER_HEIGHT = 128;
  private static final double GAP = 24;
  private static final double INDENT = 40;
  private static final double EARLIER_HEIGHT = 88;
  private static final double ROOMY_HEIGHT = 430;
  private static final double TURN_PITCH = 92;
  private static final double VALUE_PITCH = 31;

  private DependentPicture() {}

  static void draw(Sheet sheet, DependentSnapshot turn, View view) {
    List<String> inherited =
        view.scopes().stream()
            .filter(scope -> scope.row() != null)
            .flatMap(scope -> scope.passed().stream())
            .toList();
    Rect whole = sheet.area();
    Rect top = whole.row(0, OUTER_HEIGHT).after(inherited.isEmpty() ? 0 : INDENT);
    boolean withEarlier = !turn.earlier().isEmpty() && whole.height() >= ROOMY_HEIGHT;
    Rect bottom = whole.below(OUTER_HEIGHT + GAP);
    if (withEarlier) {
      earlier(sheet, whole.below(whole.height() - EARLIER_HEIGHT), turn);
      bottom = bottom.row(0, bottom.height() - EARLIER_HEIGHT - Layout.GAP);
    }
    CodePanel.draw(sheet, top.after(top.width() - CodePanel.WIDTH), view.code());
    top = top.column(0, top.width() - CodePanel.WIDTH - Layout.GAP);
    sheet.panel(
        "run/outer",
        top,
        (inherited.isEmpty() ? "OUTER QUERY" : "ENCLOSING SUBQUERY") + " · ONE ROW AT A TIME");
    sheet.panel(
        "run/inner",
        bottom,
        "SUBQUERY · " + Words.count(turn.runs(), "run").toUpperCase(Locale.ROOT) + " SO FAR");
    Rect upper = top.inset(Sheet.PADDING, 0).below(30);
    Rect lower = bottom.inset(Sheet.PADDING, 0).row(30, bottom.height() - 40);
    double split = upper.width() - 170;

    var outer = new GridPicture(sheet, turn.outer(), upper.height());
    Rect row = outer.draw("run/row", null, upper.column(0, split - 34), Look.PROBE);
    Rect values =
        values(sheet, lower.column(0, 250).below(GridPicture.CAPTION), inherited, turn.passed());
    if (!inherited.isEmpty()) {
      double x = whole.x() + INDENT - 18;
      sheet.dashes(
          "run/inherited",
          Ink.CORRELATED,
          List.of(new Point(x, whole.y() - 6), new Point(x, bottom.y())));
    }
    double down = values.right() - 24;
    sheet.link(
        "run/down", new Point(down, row.bottom()), new Point(down, values.y()), Ink.CORRELATED, 2);

    Rect right = lower.after(values.width() + 60);
    Grid answer = turn.answer();
    double verdictWidth = upper.width() - split;
    right = right.after(Math.max(0, upper.x() + split - right.x()));
    Rect given = right.row(GridPicture.CAPTION, values.height());
    if (answer == null) {
      sheet.tag("run/answer", given, turn.subquery(), Styles.CAPTION, Look.PLAIN);
    } else {
      var table = new GridPicture(sheet, answer, right.height());
      Look look = turn.verdict() == Verdict.SECOND_MATCH ? Look.ERROR : Look.BUILD;
      given = table.draw("run/answer", null, right, look);
    }
    double level = values.y() + 18;
    sheet.arrow(
        "run/across", new Point(values.right(), level), new Point(given.x(), level), Ink.MUTED);

    Verdict verdict = turn.verdict();
    if (verdict != null) {
      Rect tag = new Rect(upper.x() + split, row.y(), verdictWidth, row.height()).band(32);
      Look look = look(verdict);
      sheet.caption("run/verdict/name", tag, "What becomes of it");
      sheet.tag("run/verdict", tag, text(verdict), Styles.STRONG_CODE, look.solid());
      sheet.arrow("run/result", row.rightMiddle(), tag.leftMiddle(), look.ink());
      sheet.link(
          "run/up",
          new Point(tag.right() - 20, given.y()),
          new Point(tag.right() - 20, tag.bottom()),
          look.ink(),
          2);
    }
  }

  private static void earlier(Sheet sheet, Rect panel, DependentSnapshot now) {
    sheet.panel("run/earlier", panel, "THE ROWS BEFORE");
    Rect body = panel.inset(Sheet.PADDING, 0).below(29);
    double pitch =
        now.earlier().stream()
            .mapToDouble(
                turn -> Math.min(Sheet.chipWidth(turn.row().label()) + 6, 1.5 * TURN_PITCH))
            .reduce(TURN_PITCH, Math::max);
    List<DependentSnapshot.Turn> turns =
        Excerpt.around(now.earlier(), Excerpt.fit(body.width(), pitch), now.earlier().size() - 1);
    for (int i = 0; i < turns.size(); i++) {
      DependentSnapshot.Turn turn = turns.get(i);
      String key = "run/earlier/" + (now.runs() - turns.size() + i);
      Rect place = body.column(i * pitch, pitch - 6);
      sheet.row(Keys.row(turn.row()), place.row(0, 24), turn.row(), Look.PROBE);
      sheet.tag(key, place.row(27, 24), text(turn.verdict()), Styles.CODE, look(turn.verdict()));
    }
  }

  private static Rect values(Sheet sheet, Rect area, List<String> inherited, List<String> own) {
    List<String> passed = Stream.concat(own.stream(), inherited.stream()).toList();
    int room = Excerpt.fit(area.height() - 6, VALUE_PITCH);
    int shown = passed.size() <= room ? passed.size() : room - 1;
    boolean note = shown < passed.size() || passed.isEmpty();
    Rect frame = area.row(0, (shown + (note ? 1 : 0)) * VALUE_PITCH + 6);
    sheet.caption("run/values/name", frame.column(0, 200), "Values passed down");
    sheet.frame("run/values", frame);
    Rect lines = frame.inset(7, 6);
    for (int i = 0; i < shown; i++) {
      sheet.tag(
          "run/value/" + i,
          lines.row(i * VALUE_PITCH, 25),
          passed.get(i),
          Styles.CODE,
          i < own.size() ? Look.CORRELATED.solid() : Look.CORRELATED);
    }
    if (note) {
      String text = passed.isEmpty() ? "none" : Excerpt.more(passed.size() - shown, "value");
      sheet.text(
          "run/values/rest",
          lines.row(shown * VALUE_PITCH, 25),
          text,
          Styles.NOTE,
          Ink.MUTED,
          Align.CENTER);
    }
    return frame;
  }

  private static String text(Verdict verdict) {
    return switch (verdict) {
      case JOINED -> "✓ joined";
      case KEPT -> "✓ kept";
      case DROPPED -> "× dropped";
      case PADDED -> "+ NULLs";
      case MARK_TRUE -> Marks.text(Added.MARK_TRUE);
      case MARK_FALSE -> Marks.text(Added.MARK_FALSE);
      case MARK_NULL -> Marks.text(Added.MARK_NULL);
      case SECOND_MATCH -> "error: a second row";
    };
  }

  private static Look look(Verdict verdict) {
    return switch (verdict) {
      case JOINED, KEPT, MARK_TRUE -> Look.MATCH;
      case DROPPED, MARK_FALSE -> Marks.look(Added.MARK_FALSE);
      case PADDED, MARK_NULL -> Look.NULL;
      case SECOND_MATCH -> Look.ERROR;
    };
  }
}
