package planwalk.visualizer.scene;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules that every scene must keep: no text overlaps, is clipped, has a line through it, is
 * under 11 pixels, or is too faint against its ground in either theme.
 */
public final class Legibility {
  private static final double SMALLEST_TEXT = 11;
  private static final double TOLERANCE = 0.5;

  /** WCAG's level AA. Text that is faded, to show that it is done with, is spared. */
  private static final double LEAST_CONTRAST = 4.5;

  private static final int PIECES_OF_A_CURVE = 16;

  private final List<Shape> shapes;
  private final List<Rect> bounds;
  private final List<String> problems = new ArrayList<>();

  private Legibility(Scene scene) {
    this.shapes = scene.shapes().stream().filter(Legibility::isVisible).toList();
    this.bounds = shapes.stream().map(shape -> shape.figure().bounds()).toList();
  }

  /** A line for each breach. */
  public static List<String> problems(Scene scene) {
    Legibility check = new Legibility(scene);
    Rect area = new Rect(0, 0, scene.width(), scene.height()).inset(-TOLERANCE, -TOLERANCE);
    for (int i = 0; i < check.shapes.size(); i++) {
      if (!area.contains(check.bounds.get(i))) {
        check.report(i, "leaves the scene: " + check.bounds.get(i));
      }
      if (check.shapes.get(i).figure() instanceof Text text) {
        check.text(i, text);
      }
    }
    return check.problems;
  }

  private void text(int index, Text text) {
    if (text.style().size() < SMALLEST_TEXT) {
      report(index, "is " + text.style().size() + " px");
    }
    Rect letters = bounds.get(index).inset(TOLERANCE, TOLERANCE);
    int ground = groundOf(index, letters);
    if (shapes.get(index).opacity() == 1) {
      contrast(index, text, colourOf(ground, letters));
    }
    for (int other = 0; other < shapes.size(); other++) {
      if (other == index || !letters.overlaps(bounds.get(other))) {
        continue;
      }
      boolean isInFront = other > index;
      boolean isOverGround = other > ground;
      switch (shapes.get(other).figure()) {
        case Text _ when isInFront -> report(index, "overlaps " + name(other));
        case Box box when !box.bounds().contains(letters) ->
            report(index, "crosses the edge of " + name(other));
        case Box box when isInFront && box.fill() != Ink.NONE ->
            report(index, "is hidden by " + name(other));
        case Line line when isOverGround && crosses(line, letters) ->
            report(index, "is crossed by " + name(other));
        case Text _, Box _, Line _ -> {}
      }
    }
  }

  /** The nearest filled box behind a text, or -1. It hides the lines that are behind it. */
  private int groundOf(int index, Rect letters) {
    int behind = index - 1;
    while (behind >= 0
        && !(shapes.get(behind).figure() instanceof Box box
            && box.fill() != Ink.NONE
            && box.bounds().contains(letters))) {
      behind--;
    }
    return behind;
  }

  private Colour colourOf(int ground, Rect letters) {
    if (ground < 0 || !(shapes.get(ground).figure() instanceof Box box)) {
      return Ink.SURFACE;
    }
    double opacity = shapes.get(ground).opacity();
    return opacity == 1
        ? box.fill()
        : new Colour.Blend(colourOf(groundOf(ground, letters), letters), box.fill(), opacity);
  }

  private void contrast(int index, Text text, Colour ground) {
    for (Theme theme : Theme.values()) {
      if (theme.contrast(text.colour(), ground) < LEAST_CONTRAST) {
        report(index, "is too faint: %s on %s in %s".formatted(text.colour(), ground, theme));
        return;
      }
    }
  }

  private static boolean crosses(Line line, Rect letters) {
    List<Point> path =
        line.isCurved()
            ? IntStream.rangeClosed(0, PIECES_OF_A_CURVE)
                .mapToObj(i -> line.along((double) i / PIECES_OF_A_CURVE))
                .toList()
            : line.points();
    for (int i = 1; i < path.size(); i++) {
      Point from = path.get(i - 1);
      Point to = path.get(i);
      if (new Line2D.Double(from.x(), from.y(), to.x(), to.y())
          .intersects(letters.x(), letters.y(), letters.width(), letters.height())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isVisible(Shape shape) {
    return shape.opacity() > 0 && !(shape.figure() instanceof Text text && text.text().isBlank());
  }

  private void report(int index, String breach) {
    problems.add(name(index) + " " + breach);
  }

  private String name(int index) {
    Shape shape = shapes.get(index);
    return shape.key() + (shape.figure() instanceof Text text ? " \"" + text.text() + "\"" : "");
  }
}
