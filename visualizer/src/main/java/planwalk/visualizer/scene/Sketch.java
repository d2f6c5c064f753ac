package planwalk.visualizer.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the shapes of a scene, from back to front. {@link #faded}, {@link #tip}, {@link #node},
 * {@link #target} and {@link #from} give another pen on the same paper: {@code
 * sketch.faded(0.4).chip(...)}.
 */
public final class Sketch {
  private static final double CHIP_PADDING = 3;

  private final Paper paper;
  private final double opacity;
  private final @Nullable String tooltip;
  private final int nodeId;
  private final @Nullable Target target;
  private final @Nullable String origin;

  private static final class Paper {
    final Map<String, Shape> shapes = new LinkedHashMap<>();
    final Rect area;
    Rect whole;

    Paper(Rect area) {
      this.area = area;
      this.whole = area;
    }
  }

  public Sketch(double width, double height) {
    this(new Paper(new Rect(0, 0, width, height)), 1, null, Shape.NO_NODE, null, null);
  }

  private Sketch(
      Paper paper,
      double opacity,
      @Nullable String tooltip,
      int nodeId,
      @Nullable Target target,
      @Nullable String origin) {
    this.paper = paper;
    this.opacity = opacity;
    this.tooltip = tooltip;
    this.nodeId = nodeId;
    this.target = target;
    this.origin = origin;
  }

  /** The whole scene. */
  public Rect area() {
    return paper.area;
  }

  public Sketch faded(double factor) {
    return new Sketch(paper, opacity * factor, tooltip, nodeId, target, origin);
  }

  /** A pen whose shapes show this on hover. */
  public Sketch tip(@Nullable String text) {
    return new Sketch(paper, opacity, text, nodeId, target, origin);
  }

  /** A pen whose shapes select this plan node when clicked. */
  public Sketch node(int id) {
    return new Sketch(paper, opacity, tooltip, id, target, origin);
  }

  /** A pen whose shapes ask about this when clicked. */
  public Sketch target(@Nullable Target asked) {
    return new Sketch(paper, opacity, tooltip, nodeId, asked, origin);
  }

  /** A pen whose shapes enter from, and leave towards, the shape with this key. */
  public Sketch from(@Nullable String key) {
    return new Sketch(paper, opacity, tooltip, nodeId, target, key);
  }

  public void add(String key, Figure figure) {
    put(new Shape(key, figure, opacity, tooltip, nodeId, target, origin));
  }

  public void text(String key, Point at, String text, TextStyle style, Colour colour, Align align) {
    add(key, new Text(at, text, style, colour, align));
  }

  /** Text within an area, midway up it. What does not fit is cut short, and shown on hover. */
  public void text(
      String key, Rect area, String text, TextStyle style, Colour colour, Align align) {
    String fitted = style.fit(Text.printable(text), area.width());
    Point anchor =
        switch (align) {
          case LEFT -> area.leftMiddle();
          case CENTER -> area.center();
          case RIGHT -> area.rightMiddle();
        };
    Sketch pen = tooltip == null && !fitted.equals(text) ? tip(text) : this;
    pen.text(key, anchor, fitted, style, colour, align);
  }

  /** Lines of text from the top of an area, as many as fit. Returns the height that they took. */
  public double paragraph(String key, Rect area, String text, TextStyle style, Colour colour) {
    double leading = Math.ceil(style.size() * 1.4);
    int room = Math.max(1, (int) (area.height() / leading));
    List<String> lines = style.wrap(Text.printable(text), area.width(), room);
    Sketch pen = tooltip == null && !String.join(" ", lines).equals(text) ? tip(text) : this;
    for (int i = 0; i < lines.size(); i++) {
      Point at = new Point(area.x(), area.y() + (i + 0.5) * leading);
      pen.text(key + "/" + i, at, lines.get(i), style, colour, Align.LEFT);
    }
    return lines.size() * leading;
  }

  /** A value in a box: softly filled, or solid for the one that the moment is about. */
  public void chip(
      String key, Rect bounds, String text, TextStyle style, Tone tone, boolean solid) {
    add(key, Box.of(bounds, solid ? tone.strong() : tone.soft(), tone.outline()).rounded(5));
    Colour colour = solid ? Ink.SURFACE : tone.strong();
    text(key + "/text", bounds.inset(CHIP_PADDING, 0), text, style, colour, Align.CENTER);
  }

  /** A region with its heading in the top 30 pixels. */
  public void panel(String key, Rect bounds, String heading) {
    tip(null).add(key, Box.of(bounds, Ink.PANEL, Ink.BORDER).rounded(10));
    heading(
        key + "/heading", new Rect(bounds.x() + 14, bounds.y(), bounds.width() - 28, 34), heading);
  }

  public void heading(String key, Rect area, String text) {
    text(key, area, text, TextStyle.HEADING, Ink.MUTED, Align.LEFT);
  }

  /** Copies in another scene, with a prefix on its keys. */
  public void place(String prefix, Scene scene, double x, double y) {
    for (Shape shape : scene.shapes()) {
      put(
          new Shape(
              prefix + shape.key(),
              shape.figure().moved(x, y),
              shape.opacity() * opacity,
              shape.tooltip(),
              shape.nodeId(),
              shape.target(),
              shape.origin() == null ? null : prefix + shape.origin()));
    }
  }

  /** Copies in a scene as large as this one, and wants whatever room that wants. */
  public void fill(String prefix, Scene scene) {
    place(prefix, scene, 0, 0);
    wants(scene.wholeWidth(), scene.wholeHeight());
  }

  /** Notes that something was summarised which a scene of this size would show in full. */
  public void wants(double width, double height) {
    paper.whole = paper.whole.union(new Rect(0, 0, Math.ceil(width), Math.ceil(height)));
  }

  public Scene scene() {
    return new Scene(
        paper.area.width(),
        paper.area.height(),
        List.copyOf(paper.shapes.values()),
        paper.whole.width(),
        paper.whole.height());
  }

  private void put(Shape shape) {
    if (paper.shapes.putIfAbsent(shape.key(), shape) != null) {
      throw new IllegalArgumentException("two shapes have the key " + shape.key());
    }
  }
}
