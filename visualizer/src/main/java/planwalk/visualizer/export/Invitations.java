package planwalk.visualizer.export;

import java.util.List;
import java.util.regex.Pattern;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;

/** Takes a picture's invitations to click out of it, as no export can answer one. */
final class Invitations {
  private static final String KEY_OF_A_HINT = "/hint";
  private static final Pattern END_OF_A_TIP = Pattern.compile("(^C|\nC|: c)lick to [a-z .]*$");

  private Invitations() {}

  static Scene removed(Scene scene) {
    List<Shape> shapes =
        scene.shapes().stream()
            .filter(shape -> !shape.key().endsWith(KEY_OF_A_HINT))
            .map(Invitations::removed)
            .toList();
    return scene.withShapes(shapes);
  }

  private static Shape removed(Shape shape) {
    if (shape.target() == null || shape.tooltip() == null) {
      return shape;
    }
    String tip = END_OF_A_TIP.matcher(shape.tooltip()).replaceFirst("");
    return new Shape(
        shape.key(),
        shape.figure(),
        shape.opacity(),
        tip.isEmpty() ? null : tip,
        shape.nodeId(),
        null,
        shape.origin());
  }
}
