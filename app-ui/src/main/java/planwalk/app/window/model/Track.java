package planwalk.app.window.model;

import java.util.ArrayList;
import java.util.List;
import planwalk.visualizer.story.Chapter;

/**
 * Where a stage's steps lie along the scrubber. Each chapter gets room for its label first, and the
 * rest is shared by length, so that a short chapter can still be read and hit.
 *
 * @param edges the left edge of each chapter, and then the right edge of the last
 */
public record Track(List<Chapter> chapters, List<Double> edges) {
  public static Track of(List<Chapter> chapters, List<Double> labelWidths, double width) {
    double labels = labelWidths.stream().mapToDouble(Double::doubleValue).sum();
    double steps = chapters.stream().mapToInt(Chapter::length).sum();
    double squeeze = Math.min(1, width / labels);
    double spare = Math.max(0, width - labels);
    List<Double> edges = new ArrayList<>(List.of(0.0));
    for (int i = 0; i < chapters.size(); i++) {
      double room = labelWidths.get(i) * squeeze + spare * chapters.get(i).length() / steps;
      edges.add(edges.getLast() + room);
    }
    return new Track(chapters, edges);
  }

  /** The far end of the step's own stretch, so that the playhead seldom covers a label. */
  public double xOf(int step) {
    for (int i = chapters.size() - 1; i >= 0; i--) {
      Chapter chapter = chapters.get(i);
      if (step >= chapter.first()) {
        return edges.get(i) + widthOf(i) * (step - chapter.first() + 0.95) / chapter.length();
      }
    }
    return 0;
  }

  /** The step whose stretch holds x. Beyond either end, it is one that the stage lacks. */
  public int stepAt(double x) {
    for (int i = chapters.size() - 1; i >= 0; i--) {
      Chapter chapter = chapters.get(i);
      if (x >= edges.get(i)) {
        return chapter.first() + (int) ((x - edges.get(i)) / widthOf(i) * chapter.length());
      }
    }
    return -1;
  }

  private double widthOf(int chapter) {
    return edges.get(chapter + 1) - edges.get(chapter);
  }
}
