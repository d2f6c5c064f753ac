package planwalk.visualizer.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.planner.outline.Words;

/**
 * Finds the moment that a user names: by its step, as in {@code run:40}; as {@code last} or {@code
 * choose:last}; or by its chapter, as in {@code run:cost}, {@code run:cost:2} or {@code
 * run:cost:last}.
 */
public final class Moments {
  private static final String LAST = "last";

  private Moments() {}

  /**
   * The moment of this name.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Moment find(Timeline timeline, String name) {
    List<String> parts = List.of(name.toLowerCase(Locale.ROOT).split(":", 3));
    if (parts.equals(List.of(LAST))) {
      return timeline.last();
    }
    Optional<Stage> stage =
        Arrays.stream(Stage.values())
            .filter(it -> it.name().equalsIgnoreCase(parts.getFirst()))
            .findFirst();
    if (stage.isEmpty() || parts.size() < 2 || !parts.get(1).matches(".*\\p{L}.*")) {
      Moment numbered = Moment.parse(name);
      timeline.check(numbered);
      return numbered;
    }
    if (parts.size() == 2 && parts.get(1).equals(LAST)) {
      return new Moment(stage.get(), timeline.length(stage.get()) - 1);
    }
    int[] steps = stepsOf(timeline, stage.get(), slug(parts.get(1)));
    String place = parts.size() == 3 ? parts.getLast() : "1";
    int number =
        place.equals(LAST) ? steps.length : place.matches("\\d{1,9}") ? Integer.parseInt(place) : 0;
    if (number < 1 || number > steps.length) {
      throw new IllegalArgumentException(
          "there is no moment %s: that chapter has %s, counted from 1"
              .formatted(name, Words.count(steps.length, "moment")));
    }
    return new Moment(stage.get(), steps[number - 1]);
  }

  /** A name may come up more than once, as when two joins each build. */
  private static int[] stepsOf(Timeline timeline, Stage stage, String chapter) {
    int[] steps =
        timeline.chapters(stage).stream()
            .filter(it -> slug(it.label()).equals(chapter))
            .flatMapToInt(it -> IntStream.range(it.first(), it.first() + it.length()))
            .toArray();
    if (steps.length == 0) {
      List<String> names =
          timeline.chapters(stage).stream().map(it -> slug(it.label())).distinct().toList();
      throw new IllegalArgumentException(
          "this query's %s stage has no chapter \"%s\": it has %s"
              .formatted(stage.label(), chapter, String.join(", ", names)));
    }
    return steps;
  }

  /** A label as it is easily typed in a shell. */
  private static String slug(String label) {
    return label
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]+", " ")
        .strip()
        .replace(' ', '-');
  }
}
