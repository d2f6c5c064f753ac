package planwalk.visualizer.run.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;

/**
 * Draws the Run stage's parts. Pictures are laid out in units that are pixels in the smallest
 * window and grow with it, so that a large window has large rows and not wide margins.
 */
public final class Sheet {
  /** Between a panel's edge and what it holds. */
  public static final double PADDING = 14;

  private static final double SMALLEST_WIDTH = 860;
  private static final double SMALLEST_HEIGHT = 440;
  private static final double LARGEST_SCALE = 1.6;
  private static final double CHIP_PADDING = 4;

  /** A label is cut short only if this much of it is left after the key. */
  private static final double LEAST_LABEL = 24;

  private final Sketch pen;

  /** Rows are drawn last, so that one in flight passes over the frames and not under them. */
  private final Sketch rowPen;

  private final double scale;

  /** The pixels at the top that are taken. */
  private final double top;

  /** One row can be in a picture twice, as when a WITH query is read twice. */
  private final Map<String, Integer> rowKeys;

  public Sheet(double width, double height) {
    this(
        new Sketch(width, height),
        new Sketch(width, height),
        scale(width, height),
        0,
        new HashMap<>());
  }

  private Sheet(Sketch pen, Sketch rowPen, double scale, double top, Map<String, Integer> rowKeys) {
    this.top = top;
    this.rowKeys = rowKeys;
    this.rowPen = rowPen;
    this.pen = pen;
    this.scale = scale;
  }

  private static double scale(double width, double height) {
    return Math.clamp(Math.min(width / SMALLEST_WIDTH, height / SMALLEST_HEIGHT), 1, LARGEST_SCALE);
  }

  /** All the room there is, less the half of a border that lies outside a panel. */
  public Rect area() {
    return new Rect(0, 0, pen.area().width() / scale, pen.area().height() / scale)
        .below(top / scale)
        .inset(1, 1);
  }

  /** A sheet on which everything is larger, for a picture that has little in it. */
  public Sheet zoomed(double factor) {
    return new Sheet(pen, rowPen, scale * factor, top, rowKeys);
  }

  /** A little larger where there is height to spare, for a picture of a few bars. */
  public Sheet zoomedForBars() {
    return zoomed(Math.clamp(area().height() / 440, 1, 1.2));
  }

  /** The rest of the sheet, under a band of this height. */
  public Sheet below(double units) {
    return new Sheet(pen, rowPen, scale, top + units * scale, rowKeys);
  }

  /** Notes that something was left out for lack of this much height. */
  public void wantsTaller(double units) {
    double width = pen.area().width();
    pen.wants(width, (pen.area().height() / scale + units) * scale(width, Double.MAX_VALUE));
  }

  /** Finishes the drawing. */
  public Scene scene() {
    pen.place("", rowPen.scene(), 0, 0);
    return pen.scene();
  }

  private Sheet with(Sketch other) {
    return new Sheet(other, rowPen, scale, top, rowKeys);
  }

  /** A sheet whose new shapes set out from the shape with this key. */
  public Sheet from(@Nullable String origin) {
    return new Sheet(pen.from(origin), rowPen.from(origin), scale, top, rowKeys);
  }

  /** A sheet whose shapes explain the terms in this text on hover. */
  public Sheet explaining(String text) {
    return with(pen.tip(Glossary.explain(text)));
  }

  /** A sheet whose shapes show this text on hover. */
  public Sheet tipped(String text) {
    return with(pen.tip(text));
  }

  /** A sheet whose shapes can be clicked. */
  public Sheet opening(Target target, String tip) {
    return with(pen.target(target).tip(tip));
  }

  public static double width(String text, TextStyle style) {
    return style.width(Text.printable(text));
  }

  public static double chipWidth(String text) {
    return width(text, Styles.CODE) + 2 * CHIP_PADDING + 4;
  }

  public static List<String> wrap(String text, TextStyle style, double room, int mostLines) {
    // A word longer than a line is broken, or it would take the rest of the text with it.
    int longest = Excerpt.fit(room, width("0", style));
    String breakable = Text.printable(text).replaceAll("(\\S{" + longest + "})(?=\\S)", "$1 ");
    return text.isEmpty() ? List.of() : style.wrap(breakable, room, mostLines);
  }

  public void text(String key, Rect area, String text, TextStyle style, Ink ink, Align align) {
    if (!text.isEmpty()) {
      pen.text(key, pixels(area), text, style.sized(style.size() * scale), ink, align);
    }
  }

  /** Names the thing below it. */
  public void caption(String key, Rect thing, String text) {
    explaining(text).text(key, thing.row(-20, 18), text, Styles.CAPTION, Ink.MUTED, Align.LEFT);
  }

  public void panel(String key, Rect area, String heading) {
    box(key, area, new Look(Ink.PANEL, Ink.BORDER, Ink.MUTED, 1), 9);
    Rect line = area.inset(PADDING, 0).row(7, 18);
    explaining(heading).text(key + "/heading", line, heading, Styles.TAG, Ink.MUTED, Align.LEFT);
  }

  /** A frame or a page: something that holds rows. */
  public void frame(String key, Rect area) {
    box(key, area, Look.PLAIN, 6);
  }

  public void highlight(String key, Rect area) {
    box(key, area, new Look(Ink.HIGHLIGHT, Ink.NONE, Ink.TEXT, 1), 6);
  }

  public void outline(String key, Rect area, Ink ink) {
    pen.add(key, Box.of(pixels(area), Ink.NONE, ink).rounded(6 * scale).thick(1.5));
  }

  public void box(String key, Rect area, Look look, double radius) {
    pen.faded(look.opacity())
        .add(key, Box.of(pixels(area), look.fill(), look.border()).rounded(radius * scale));
  }

  public void tag(String key, Rect area, String text, TextStyle style, Look look) {
    labelled(key, area, text, style, look, 4);
  }

  public void pill(String key, Rect area, String text, Look look) {
    labelled(key, area, text, Styles.LABEL, look, area.height() / 2);
  }

  private void labelled(
      String key, Rect area, String text, TextStyle style, Look look, double radius) {
    box(key, area, look, radius);
    with(pen.faded(look.opacity()))
        .text(key + "/text", area.inset(CHIP_PADDING, 0), text, style, look.ink(), Align.CENTER);
  }

  /** A row, with as much of its label as there is room for, and all of it on hover. */
  public void row(String key, Rect area, Chip row, Look look) {
    double room = area.width() - 2 * CHIP_PADDING;
    // Smaller letters keep "(14, 101)" whole beside "(1, 101)".
    boolean isSnug =
        width(row.label(), Styles.CODE) > room && width(row.label(), Styles.SMALL_CODE) <= room;
    TextStyle style = isSnug ? Styles.SMALL_CODE : Styles.CODE;
    boolean roomy =
        width(row.label(), style) <= room
            || (row.label().startsWith(row.key())
                && chipWidth(row.key()) + LEAST_LABEL <= area.width());
    with(rowPen.tip(row.detail().isEmpty() ? null : row.detail()))
        .tag(unique(key), area, roomy ? row.label() : row.key(), style, look);
  }

  /** A row where there is room only for its key, in small letters. */
  public void smallRow(String key, Rect area, Chip row, Look look) {
    Sheet rows =
        with(rowPen.tip(row.detail().isEmpty() ? null : row.detail()).faded(look.opacity()));
    String own = unique(key);
    rows.box(own, area, new Look(look.fill(), look.border(), look.ink(), 1), 3);
    rows.text(
        own + "/text", area.inset(1, 0), row.key(), Styles.SMALL_CODE, look.ink(), Align.CENTER);
  }

  private String unique(String key) {
    int copies = rowKeys.merge(key, 1, Integer::sum);
    return copies == 1 ? key : key + "#" + copies;
  }

  /** Joins two things that are being compared. */
  public void curve(String key, Point from, Point to, Ink ink) {
    pen.add(key, Line.across(ink, pixels(from), pixels(to)).thick(2 * scale));
  }

  /** A quiet line in a tree. */
  public void branch(String key, Point from, Point to) {
    pen.add(key, Line.through(Ink.BORDER, pixels(from), pixels(to)).thick(scale));
  }

  /** A row's way from one part of the picture to the next, from left to right. */
  public void arrow(String key, Point from, Point to, Ink ink) {
    pen.add(key, Line.across(ink, pixels(from), pixels(to)).thick(2 * scale).arrow());
  }

  /** One of many ways, which the sentence is not about. */
  public void faintArrow(String key, Point from, Point to) {
    pen.add(key, Line.across(Ink.LINE, pixels(from), pixels(to)).thick(scale).arrow());
  }

  /** An arrow that sets out to the right, and turns back near this x. */
  public void turn(String key, Point from, Point to, double x, Ink ink) {
    Point out = pixels(new Point(x, from.y()));
    Point back = pixels(new Point(x, to.y()));
    pen.add(key, Line.curve(ink, pixels(from), out, back, pixels(to)).thick(2 * scale).arrow());
  }

  /** A straight arrow. */
  public void link(String key, Point from, Point to, Ink ink, double weight) {
    pen.add(key, Line.through(ink, pixels(from), pixels(to)).thick(weight * scale).arrow());
  }

  public void dashes(String key, Ink ink, List<Point> corners) {
    pen.add(key, Line.through(ink, corners.stream().map(this::pixels).toList()).dashed());
  }

  private Point pixels(Point units) {
    return new Point(units.x() * scale, units.y() * scale);
  }

  private Rect pixels(Rect area) {
    return new Rect(
        area.x() * scale, area.y() * scale, area.width() * scale, area.height() * scale);
  }
}
