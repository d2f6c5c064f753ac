package planwalk.visualizer.story;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;

/** One stage of a walk, as moments numbered from 0. Any of them can be asked for in any order. */
public interface Story {
  /** How many moments there are: at least one. */
  int length();

  /** In order, and together covering every moment. */
  List<Chapter> chapters();

  Caption caption(int step);

  /** The picture, without its title or narration. It must be legible from 860 by 440 up. */
  Scene scene(int step, double width, double height);

  /** The same with a plan node selected, for a picture that shows plan nodes. */
  default Scene scene(int step, double width, double height, int selectedNode) {
    return scene(step, width, height);
  }

  /**
   * The same at any size. A story whose picture is a plan tree returns that, so it can be folded.
   */
  default Picture picture(int step, int selectedNode) {
    return (width, height) -> scene(step, width, height, selectedNode);
  }

  default Progress progress(int step) {
    return Progress.NOT_STARTED;
  }

  /** The longest kind of step that stops at this moment. */
  default Grain grain(int step) {
    return Grain.PHASE;
  }

  /** The nodes that rows are flowing through, from their source to where they are collected. */
  default Set<Integer> pipeline(int step) {
    return Set.of();
  }

  /** The page I/O of the operator at work, if it has a formula. */
  default Optional<Tally> tally(int step) {
    return Optional.empty();
  }
}
