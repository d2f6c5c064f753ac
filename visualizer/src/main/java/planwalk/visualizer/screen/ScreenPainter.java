package planwalk.visualizer.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Colour;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.Theme;

/**
 * Keeps a group of JavaFX nodes equal to a scene. A node lives for as long as its key does.
 *
 * <p>A shape's opacity goes into its colours, as JavaFX would draw a translucent node off screen
 * first.
 */
final class ScreenPainter {
  private final Layers layers = new Layers();
  private Map<String, Node> nodes = new HashMap<>();
  private Theme theme = Theme.LIGHT;

  Group group() {
    return layers.root();
  }

  /** Takes effect from the next {@link #paint}. */
  void setTheme(Theme newTheme) {
    theme = newTheme;
    nodes.clear();
  }

  /** The shape that a node of the group, or a part of one, shows. */
  static @Nullable Shape shapeOf(@Nullable Node node) {
    if (node == null) {
      return null;
    }
    return node.getUserData() instanceof Shape shape ? shape : shapeOf(node.getParent());
  }

  void paint(Scene scene) {
    Map<String, Node> kept = new HashMap<>();
    List<Node> ordered = new ArrayList<>();
    for (Shape shape : scene.shapes()) {
      Node node = nodes.get(shape.key());
      if (node == null || !shape.equals(node.getUserData())) {
        node = update(node, shape);
      }
      kept.put(shape.key(), node);
      ordered.add(node);
    }
    nodes = kept;
    layers.hold(ordered);
  }

  private Node update(@Nullable Node old, Shape shape) {
    double opacity = shape.opacity();
    Node node =
        switch (shape.figure()) {
          case Box box ->
              update(old instanceof Rectangle same ? same : new Rectangle(), box, opacity);
          case Text text ->
              update(
                  old instanceof javafx.scene.text.Text same ? same : new javafx.scene.text.Text(),
                  text,
                  opacity);
          case Line line -> update(old instanceof Group same ? same : new Group(), line, opacity);
        };
    node.setUserData(shape);
    // What has nothing to say lets the pointer through to what is behind it.
    node.setMouseTransparent(
        shape.tooltip() == null && shape.nodeId() == Shape.NO_NODE && shape.target() == null);
    return node;
  }

  private Node update(Rectangle node, Box box, double opacity) {
    node.setX(box.bounds().x());
    node.setY(box.bounds().y());
    node.setWidth(box.bounds().width());
    node.setHeight(box.bounds().height());
    node.setArcWidth(2 * box.corner());
    node.setArcHeight(2 * box.corner());
    node.setFill(color(box.fill(), opacity));
    node.setPickOnBounds(true);
    stroke(node, color(box.stroke(), opacity), box.strokeWidth(), box.isDashed());
    return node;
  }

  private Node update(javafx.scene.text.Text node, Text text, double opacity) {
    node.setText(text.text());
    node.setFont(ScreenFonts.of(text.style()));
    node.setX(text.bounds().x());
    node.setY(Math.rint(text.baseline()));
    node.setFill(color(text.colour(), opacity));
    node.setPickOnBounds(true);
    return node;
  }

  private Node update(Group node, Line line, double opacity) {
    Path shaft = new Path(elements(line.shaft(), line.isCurved()));
    stroke(shaft, color(line.colour(), opacity), line.width(), line.isDashed());
    Path head = new Path(elements(line.head(), false));
    head.setStroke(null);
    head.setFill(color(line.colour(), opacity));
    node.getChildren().setAll(shaft, head);
    return node;
  }

  private static List<PathElement> elements(List<Point> points, boolean isCurved) {
    List<PathElement> elements = new ArrayList<>();
    if (isCurved) {
      Point pull = points.get(1);
      Point push = points.get(2);
      Point end = points.get(3);
      elements.add(new MoveTo(points.getFirst().x(), points.getFirst().y()));
      elements.add(new CubicCurveTo(pull.x(), pull.y(), push.x(), push.y(), end.x(), end.y()));
    } else {
      for (Point p : points) {
        elements.add(elements.isEmpty() ? new MoveTo(p.x(), p.y()) : new LineTo(p.x(), p.y()));
      }
    }
    return elements;
  }

  private static void stroke(
      javafx.scene.shape.Shape node, @Nullable Color color, double width, boolean dashed) {
    node.setStroke(color);
    node.setStrokeWidth(width);
    node.setStrokeLineJoin(StrokeLineJoin.ROUND);
    node.setStrokeLineCap(StrokeLineCap.BUTT);
    node.getStrokeDashArray().setAll(dashed ? List.of(Line.DASH, Line.DASH_GAP) : List.of());
  }

  /** None if it cannot be seen, since JavaFX would go over its pixels all the same. */
  private @Nullable Color color(Colour colour, double opacity) {
    int argb = theme.argb(colour);
    double alpha = Math.clamp((argb >>> 24) / 255.0 * opacity, 0, 1);
    return alpha == 0
        ? null
        : Color.rgb((argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF, alpha);
  }
}
