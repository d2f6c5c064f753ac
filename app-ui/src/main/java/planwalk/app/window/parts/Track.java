package planwalk.app.window.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.visualizer.story.Chapter;

/**
 * Where a stage's steps lie along the scrubber. Chapters get room for their labels first, and the
 * rest is shared by length, so that a short chapter can still be read and hit.
 *
 * @param edges the left edge of each chapter, and then the right edge of the last
 */
public record Track(List<Chapter> chapters, List<Double> edges) {
  public static final Track EMPTY = new Track(List.of(), List.of(0.0));

  private static final double PLAYHEAD_INSET = 10;
  private static final double STUB_WIDTH = 18;

  /** Enough for the start of a label. */
  private static final double SHORT_WIDTH = 64;

  /** When not all labels fit, those nearest {@code centre} do, and the others are cut short. */
  public static Track of(
      List<Chapter> chapters, List<Double> labelWidths, double width, int centre) {
    double[] room = new double[chapters.size()];
    boolean allCanBeRead =
        SHORT_WIDTH * (room.length - 1) + labelWidths.stream().reduce(SHORT_WIDTH, Math::max)
            <= width;
    double least = allCanBeRead ? SHORT_WIDTH : Math.min(STUB_WIDTH, width / 2 / room.length);
    Arrays.setAll(room, chapter -> Math.min(least, labelWidths.get(chapter)));
    double spare = width - Arrays.stream(room).sum();
    List<Integer> nearestFirst =
        IntStream.range(0, room.length)
            .boxed()
            .sorted(Comparator.comparingInt(chapter -> Math.abs(chapter - centre)))
            .toList();
    for (int chapter : nearestFirst) {
      double more = Math.min(spare, labelWidths.get(chapter) - room[chapter]);
      room[chapter] += more;
      spare -= more;
    }
    double steps = chapters.stream().mapToInt(Chapter::length).sum();
    List<Double> edges = new ArrayList<>(EMPTY.edges);
    for (int i = 0; i < room.length; i++) {
      edges.add(edges.getLast() + room[i] + spare * chapters.get(i).length() / steps);
    }
    return new Track(chapters, edges);
  }

  public int chapterOf(int step) {
    return (int) chapters.stream().filter(chapter -> chapter.first() <= step).count() - 1;
  }

  public double widthOf(int chapter) {
    return edges.get(chapter + 1) - edges.get(chapter);
  }

  /** Near the far end of the step's own stretch, so that the playhead seldom covers a label. */
  public double xOf(int step) {
    int i = chapterOf(step);
    double stretch = widthOf(i) / chapters.get(i).length();
    double end = edges.get(i) + stretch * (step - chapters.get(i).first() + 1);
    return end - Math.min(PLAYHEAD_INSET, stretch / 2);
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
}
