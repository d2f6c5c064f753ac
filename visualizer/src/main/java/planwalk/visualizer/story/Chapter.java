package planwalk.visualizer.story;

import java.util.ArrayList;
import java.util.List;

/** A named stretch of a stage on the scrubber: {@code length} moments from step {@code first}. */
public record Chapter(String label, int first, int length) {
  /** Given a label for each moment, a chapter for each run of equal labels. */
  public static List<Chapter> fromLabels(List<String> labels) {
    List<Chapter> chapters = new ArrayList<>();
    int first = 0;
    for (int step = 1; step <= labels.size(); step++) {
      if (step == labels.size() || !labels.get(step).equals(labels.get(first))) {
        chapters.add(new Chapter(labels.get(first), first, step - first));
        first = step;
      }
    }
    return List.copyOf(chapters);
  }
}
