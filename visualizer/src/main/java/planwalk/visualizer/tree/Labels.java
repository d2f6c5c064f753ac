package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;

/** Puts small labels in the gaps of a tree, clear of its boxes and of each other. */
final class Labels {
  private final List<Rect> taken;

  Labels(Collection<Rect> boxes) {
    this.taken = new ArrayList<>(boxes);
  }

  /** Draws the first of these texts that has room, if any has. */
  void place(Sketch pen, String key, List<Text> choices) {
    for (Text text : choices) {
      Rect needed = text.bounds().inset(-2, -1);
      if (pen.area().contains(needed) && taken.stream().noneMatch(needed::overlaps)) {
        taken.add(needed);
        pen.add(key, text);
        return;
      }
    }
  }
}
