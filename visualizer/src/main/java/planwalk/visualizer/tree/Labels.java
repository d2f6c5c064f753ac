package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;

/** Puts small labels in the gaps of a tree, clear of its boxes, its curves and each other. */
final class Labels {
  private final List<Rect> taken;
  private final List<Request> requests = new ArrayList<>();

  private record Request(Sketch pen, String key, List<Text> choices) {}

  Labels(Collection<Rect> boxes) {
    this.taken = new ArrayList<>(boxes);
  }

  void avoid(Line curve) {
    double half = curve.width() / 2;
    curve.samples().forEach(point -> taken.add(Rect.between(point, point).inset(-half, -half)));
  }

  /** Asks for the first of these texts that has room, if any has. */
  void request(Sketch pen, String key, List<Text> choices) {
    requests.add(new Request(pen, key, choices));
  }

  /** Draws the labels, once every curve is known. */
  void draw() {
    for (Request request : requests) {
      for (Text text : request.choices()) {
        Rect needed = text.bounds().inset(-2, -0.5);
        if (request.pen().area().contains(needed) && taken.stream().noneMatch(needed::overlaps)) {
          taken.add(needed);
          request.pen().add(request.key(), text);
          break;
        }
      }
    }
  }
}
