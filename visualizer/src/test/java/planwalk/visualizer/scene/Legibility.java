package planwalk.visualizer.scene;

import java.util.ArrayList;
import java.util.List;

/** The rules that every scene must keep: no text overlaps, is clipped, or is under 11 pixels. */
public final class Legibility {
  private static final double SMALLEST_TEXT = 11;
  private static final double TOLERANCE = 0.5;

  private Legibility() {}

  /** A line for each breach. */
  public static List<String> problems(Scene scene) {
    List<String> problems = new ArrayList<>();
    Rect area = new Rect(0, 0, scene.width(), scene.height()).inset(-TOLERANCE, -TOLERANCE);
    List<Shape> shapes = scene.shapes().stream().filter(Legibility::isVisible).toList();
    List<Rect> bounds = shapes.stream().map(shape -> shape.figure().bounds()).toList();
    for (int i = 0; i < shapes.size(); i++) {
      Shape shape = shapes.get(i);
      if (!area.contains(bounds.get(i))) {
        problems.add(name(shape) + " leaves the scene: " + bounds.get(i));
      }
      if (!(shape.figure() instanceof Text text)) {
        continue;
      }
      if (text.style().size() < SMALLEST_TEXT) {
        problems.add(name(shape) + " is " + text.style().size() + " px");
      }
      Rect letters = bounds.get(i).inset(TOLERANCE, TOLERANCE);
      for (int j = 0; j < shapes.size(); j++) {
        Shape other = shapes.get(j);
        if (j == i || !letters.overlaps(bounds.get(j))) {
          continue;
        }
        if (other.figure() instanceof Text && j > i) {
          problems.add(name(shape) + " overlaps " + name(other));
        } else if (other.figure() instanceof Box box && !box.bounds().contains(letters)) {
          problems.add(name(shape) + " crosses the edge of " + name(other));
        } else if (other.figure() instanceof Box box && j > i && box.fill() != Ink.NONE) {
          problems.add(name(shape) + " is hidden by " + name(other));
        }
      }
    }
    return problems;
  }

  private static boolean isVisible(Shape shape) {
    return shape.opacity() > 0 && !(shape.figure() instanceof Text text && text.text().isBlank());
  }

  private static String name(Shape shape) {
    return shape.key() + (shape.figure() instanceof Text text ? " \"" + text.text() + "\"" : "");
  }
}
