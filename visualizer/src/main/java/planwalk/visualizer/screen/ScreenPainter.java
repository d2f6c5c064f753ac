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

/** Keeps a group of JavaFX nodes equal to a scene. A node lives for as long as its key does. */
final class ScreenPainter {
  private final Group group = new Group();
  private Map<String, Node> nodes = new HashMap<>();
  private Theme theme = Theme.LIGHT;

  Group group() {
    return group;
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
    if (!ordered.equals(group.getChildren())) {
      group.getChildren().setAll(ordered);
    }
  }

  private Node update(@Nullable Node old, Shape shape) {
    Node node =
        switch (shape.figure()) {
          case Box box -> update(old instanceof Rectangle same ? same : new Rectangle(), box);
          case Text text ->
              update(
                  old instanceof javafx.scene.text.Text same ? same : new javafx.scene.text.Text(),
                  text);
          case Line line -> update(old instanceof Group same ? same : new Group(), line);
        };
    node.setOpacity(shape.opacity());
    node.setUserData(shape);
    // What has nothing to say lets the pointer through to what is behind it.
    node.setMouseTransparent(
        shape.tooltip() == null && shape.nodeId() == Shape.NO_NODE && shape.target() == null);
    return node;
  }

  private Node update(Rectangle node, Box box) {
    node.setX(box.bounds().x());
    node.setY(box.bounds().y());
    node.setWidth(box.bounds().width());
    node.setHeight(box.bounds().height());
    node.setArcWidth(2 * box.corner());
    node.setArcHeight(2 * box.corner());
    node.setFill(color(box.fill()));
    stroke(node, box.stroke(), box.strokeWidth(), box.isDashed());
    return node;
  }

  private Node update(javafx.scene.text.Text node, Text text) {
    node.setText(text.text());
    node.setFont(ScreenFonts.of(text.style()));
    node.setX(text.bounds().x());
    node.setY(Math.rint(text.baseline()));
    node.setFill(color(text.colour()));
    node.setPickOnBounds(true);
    return node;
  }

  private Node update(Group node, Line line) {
    Path shaft = new Path(elements(line.shaft(), line.isCurved()));
    stroke(shaft, line.colour(), line.width(), line.isDashed());
    Path head = new Path(elements(line.head(), false));
    head.setStroke(null);
    head.setFill(color(line.colour()));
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

  private void stroke(javafx.scene.shape.Shape node, Colour colour, double width, boolean dashed) {
    node.setStroke(color(colour));
    node.setStrokeWidth(width);
    node.setStrokeLineJoin(StrokeLineJoin.ROUND);
    node.setStrokeLineCap(StrokeLineCap.BUTT);
    node.getStrokeDashArray().setAll(dashed ? List.of(Line.DASH, Line.DASH_GAP) : List.of());
  }

  private Color color(Colour colour) {
    int argb = theme.argb(colour);
    return Color.rgb((argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
  }
}
