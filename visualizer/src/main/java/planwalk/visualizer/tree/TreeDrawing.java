package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Numbers;

/** Turns a laid-out tree into shapes: edges at the back, then arrows, then boxes. */
final class TreeDrawing {
  static final TextStyle LABEL = TextStyle.SMALL.sized(11.5);

  private static final TextStyle LIVE_LABEL = TextStyle.LABEL.sized(LABEL.size());

  private static final double THINNEST_EDGE = 1.2;
  private static final double THICKEST_EDGE = 9;

  private final PlanTreeScene tree;
  private final Layout layout;
  private final Density density;
  private final Sketch sketch;
  private final Labels labels;
  private final Wording wording;
  private final Handles handles;

  TreeDrawing(PlanTreeScene tree, Layout layout, Density density, Sketch sketch) {
    this.tree = tree;
    this.layout = layout;
    this.density = density;
    this.sketch = sketch;
    this.wording = new Wording(tree, density);
    this.handles = new Handles(tree, layout, sketch);
    this.labels = new Labels(layout.places().values());
  }

  void draw() {
    for (Card parent : layout.places().keySet()) {
      parent.children.forEach(child -> edge(parent, child));
    }
    new OuterReadArrows(layout, labels, sketch).draw();
    labels.draw();
    handles.markFocus();
    layout.places().forEach((card, place) -> box(card, place));
    handles.draw();
  }

  /** Three rows that four workers each have are "≈4 × 3". */
  private static String estimate(Outline node, long rows) {
    int copies = node.size().map(Outline.Size::copies).orElse(1);
    return "≈" + (copies == 1 ? "" : copies + " × ") + Numbers.brief(rows / copies);
  }

  private void edge(Card parent, Card child) {
    Point from = layout.place(parent).bottomMiddle();
    Point to = layout.place(child).topMiddle();
    Outline node = child.node();
    // One edge to a fold of several inputs has no one count.
    boolean isOfSeveral = child.isFold && child.nodes.size() > node.nodes().count();
    Long rows = isOfSeveral ? null : tree.rows().byNode().get(node.id());
    double width = rows == null ? 1.5 : thickness(rows);
    boolean isFlowing = isRunning(parent) && isRunning(child);
    Line edge = Line.down(Ink.LINE, from, to).thick(width);
    sketch.add(child.key + "/edge", node.role() == Outline.Role.SUBQUERY ? edge.dashed() : edge);
    if (isFlowing) {
      sketch.add(child.key + "/flow", Line.down(Ink.TEXT, to, from).thick(1.8).arrow());
    }

    labels.avoid(edge);

    List<String> texts = new ArrayList<>();
    if (rows != null) {
      String count = tree.rows().areEstimates() ? estimate(node, rows) : Numbers.brief(rows);
      texts.addAll(List.of(count + (rows == 1 ? " row" : " rows"), count));
    } else if (node.role() == Outline.Role.SUBQUERY) {
      texts.add("subquery");
    }
    // An edge comes in from its parent's side, which leaves the other side free.
    boolean onLeft = to.x() < from.x() - 1;
    double rise = Math.min(11, (to.y() - from.y()) / 2);
    List<Text> choices = new ArrayList<>();
    for (double side : onLeft ? new double[] {-1, 1} : new double[] {1, -1}) {
      Point at = to.moved(Math.max(7, 4 + width / 2) * side, -rise);
      Align align = side < 0 ? Align.RIGHT : Align.LEFT;
      texts.forEach(
          text ->
              choices.add(
                  new Text(
                      at,
                      text,
                      isFlowing ? LIVE_LABEL : LABEL,
                      isFlowing ? Ink.TEXT : Ink.MUTED,
                      align)));
    }
    labels.request(sketch, child.key + "/rows", choices);
  }

  /**
   * By the square root, so that an edge with a hundredth of the rows can be told from an empty one.
   */
  private double thickness(long rows) {
    return THINNEST_EDGE
        + (THICKEST_EDGE - THINNEST_EDGE) * Math.sqrt((double) rows / tree.rows().scale());
  }

  private boolean isRunning(Card card) {
    return card.nodes.stream().anyMatch(node -> tree.rows().pipeline().contains(node.id()));
  }

  private Tone tone(Outline node) {
    if (tree.changes().get(node.id()) == Change.WRONG) {
      return Tone.ERROR;
    }
    return switch (wording.shownRole(node)) {
      case BUILD, OUTER -> Tone.BUILD;
      case PROBE, INNER -> Tone.PROBE;
      case INPUT, SUBQUERY ->
          node.category() == Outline.Category.DEPENDENT_JOIN ? Tone.CORRELATED : Tone.PLAIN;
    };
  }

  private void box(Card card, Rect place) {
    if (card.isFold) {
      Sketch pen = handles.penOfFold(card);
      pen.add(card.key, Box.of(place, Ink.PANEL, Ink.LINE).rounded(place.height()).dashed());
      pen.text(card.key + "/title", place.center(), card.title, LABEL, Ink.MUTED, Align.CENTER);
      return;
    }
    Outline node = card.node();
    Sketch pen = tree.pen(handles.dimmedUnlessFound(card), node);
    pen.add(card.key, look(node, place));
    Point at = place.topMiddle().moved(0, density.padding + density.titleHeight() / 2);
    pen.text(
        card.key + "/title", at, card.title, density.title(), tone(node).strong(), Align.CENTER);
    at = at.moved(0, density.titleHeight() / 2 - density.detailHeight() / 2);
    Ink ink = tree.changes().containsKey(node.id()) ? Ink.TEXT : Ink.MUTED;
    Links links = tree.links();
    List<List<Links.Piece>> lines =
        links == null
            ? card.detail.stream().map(line -> List.of(new Links.Piece(line, null))).toList()
            : links.cut(node, card.detail);
    for (int i = 0; i < lines.size(); i++) {
      at = at.moved(0, density.detailHeight());
      double width = density.detail().width(card.detail.get(i));
      detail(pen, card.key + "/detail" + i, lines.get(i), at.moved(-width / 2, 0), ink);
    }
  }

  /** A predicate is underlined, as a link is. */
  private void detail(Sketch pen, String key, List<Links.Piece> pieces, Point start, Ink ink) {
    Point at = start;
    for (int i = 0; i < pieces.size(); i++) {
      Links.Piece piece = pieces.get(i);
      double width = density.detail().width(piece.text());
      Sketch own = pen;
      if (piece.target() != null) {
        own = pen.target(piece.target()).tip("Click to see each form that this predicate has had.");
        Point under = at.moved(0, density.detailHeight() / 2);
        own.faded(0.7)
            .add(
                key + "/link" + i, Line.through(Ink.LINE, under, under.moved(width, 0)).thick(0.8));
      }
      own.text(
          key + "/" + i, at.moved(width / 2, 0), piece.text(), density.detail(), ink, Align.CENTER);
      at = at.moved(width, 0);
    }
  }

  private Box look(Outline node, Rect place) {
    Tone tone = tone(node);
    Change change = tree.changes().get(node.id());
    Ink fill = tone.soft();
    Ink stroke = tone == Tone.PLAIN ? Ink.BORDER : tone.strong();
    if (change != null && tone == Tone.PLAIN) {
      fill = change == Change.ALTERED && node.id() != tree.focus() ? fill : Ink.HIGHLIGHT;
      stroke = Ink.HIGHLIGHT_BORDER;
    }
    boolean isOutlined = node.id() == tree.outlined();
    Box box =
        Box.of(place, fill, isOutlined ? Ink.TEXT : stroke)
            .rounded(4 + density.padding / 2)
            .thick(isOutlined || change != null ? 2 : 1.1);
    return change == Change.REMOVED ? box.dashed() : box;
  }
}
