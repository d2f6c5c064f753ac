package planwalk.visualizer.story;

import java.util.List;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;

/** One stage of a walk, as moments numbered from 0. Any of them can be asked for in any order. */
public interface Story {
  /** How many moments there are: at least one. */
  int length();

  /** In order, and together covering every moment. */
  List<Chapter> chapters();

  Caption caption(int step);

  /** The picture, without its title or narration. It must be legible from 860 by 440 up. */
  Picture picture(int step, int selectedNode);

  /** The picture at one size, with no plan node selected. */
  default Scene scene(int step, double width, double height) {
    return picture(step, Shape.NO_NODE).at(width, height);
  }

  /** The longest kind of step that stops at this moment. */
  default Grain grain(int step) {
    return Grain.PHASE;
  }
}
