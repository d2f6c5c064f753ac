package planwalk.app.window.lesson;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.app.window.model.Playback.Fence;
import planwalk.app.window.model.Viewer.Hush;
import planwalk.lessons.format.Ask;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Spot;
import planwalk.visualizer.story.Tally;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Turns a lesson's spots into moments, and works out which moments would give an answer away. */
final class Spots {
  private Spots() {}

  /** The whole walk, or the worker's lane if only that tells of the spot. */
  static Timeline timelineOf(Spot spot, Timeline whole) {
    return switch (spot) {
      case Spot.Before before -> timelineOf(before.next(), whole);
      case Spot.InRun event -> whole.events().tellingOf(event.tick(), event.rowId());
      default -> whole;
    };
  }

  static Moment momentOf(Spot spot, Timeline timeline) {
    return switch (spot) {
      case Spot.Rewrite(int step) -> new Moment(Stage.REWRITE, step);
      case Spot.Choose(int index) -> new Moment(Stage.CHOOSE, index + 1);
      case Spot.RunStart _ -> new Moment(Stage.RUN, 0);
      case Spot.InRun event -> timeline.events().momentOf(event.tick(), event.rowId());
      case Spot.RunEnd _ -> timeline.last();
      case Spot.Bill bill ->
          IntStream.range(0, timeline.length(Stage.RUN))
              .mapToObj(step -> new Moment(Stage.RUN, step))
              .filter(it -> billed(it, timeline) >= Math.max(1, bill.leastPages()))
              .max(Comparator.comparingLong(it -> billed(it, timeline)))
              .orElseGet(() -> momentOf(bill.otherwise(), timeline));
      case Spot.Found found -> timeline.momentOf(found.finding());
      case Spot.Before before -> {
        Moment next = momentOf(before.next(), timeline);
        // The end of Choose is no picture of a run that is about to begin.
        yield next.equals(new Moment(Stage.RUN, 0)) ? timeline.first() : timeline.previous(next);
      }
    };
  }

  /** The pages that a moment of the Cost chapter counts. Any other moment has none. */
  private static long billed(Moment moment, Timeline timeline) {
    boolean isBill =
        timeline.chapters(Stage.RUN).stream()
            .filter(it -> it.label().equals("Cost"))
            .anyMatch(
                it -> it.first() <= moment.step() && moment.step() < it.first() + it.length());
    return isBill ? timeline.tally(moment).map(Tally::counted).orElse(0L) : 0;
  }

  /** What may be seen of a walk while these questions wait. The lesson's own moment always may. */
  static Optional<Fence> fence(List<Problem> waiting, Timeline timeline, Moment shown) {
    if (waiting.isEmpty()) {
      return Optional.empty();
    }
    List<Moment> inRun =
        waiting.stream()
            .filter(Spots::isAboutAMove)
            .map(it -> momentOf(it.start().spot(), timeline))
            .toList();
    boolean order = waiting.stream().anyMatch(it -> it.question().ask() instanceof Ask.Order);
    // A count is estimated in Choose, and a choice is made there.
    boolean choose =
        waiting.stream()
            .allMatch(it -> isAboutAMove(it) || it.question().ask() instanceof Ask.Result);
    Map<Stage, Integer> lastSteps = new EnumMap<>(Stage.class);
    lastSteps.put(Stage.REWRITE, order ? 0 : timeline.length(Stage.REWRITE) - 1);
    if (choose) {
      lastSteps.put(Stage.CHOOSE, timeline.length(Stage.CHOOSE) - 1);
    }
    if (!inRun.isEmpty() && inRun.stream().allMatch(it -> it.stage() == Stage.RUN)) {
      lastSteps.put(Stage.RUN, inRun.stream().mapToInt(Moment::step).min().orElseThrow());
    }
    boolean onlyCounts = waiting.stream().allMatch(it -> it.question().ask() instanceof Ask.Count);
    lastSteps.merge(
        shown.stage(), onlyCounts ? aLittleBeyond(shown, timeline) : shown.step(), Math::max);
    return Optional.of(new Fence(lastSteps));
  }

  /**
   * A rewrite's sentence says what the query will do, and the one before a move often gives the
   * rule for it. Only a moment that the lesson has turned to on purpose keeps its own.
   */
  static Hush hush(Spot spot, Moment shown, boolean isOnPurpose) {
    return new Hush(
        moment -> moment.equals(shown) ? !isOnPurpose : moment.stage() == Stage.REWRITE,
        spot instanceof Spot.Before && !isOnPurpose
            ? "The walk has stopped just before the move that you are to predict."
            : "The commentary comes back once this walk’s questions are answered.");
  }

  /** Far enough to see how the work goes on, but not what it adds up to. */
  private static int aLittleBeyond(Moment shown, Timeline timeline) {
    if (shown.stage() == Stage.RUN) {
      return (shown.step() + timeline.length(Stage.RUN) - 1) / 2;
    }
    return timeline.chapters(shown.stage()).stream()
        .mapToInt(it -> it.first() + it.length() - 1)
        .filter(last -> last >= shown.step())
        .findFirst()
        .orElse(shown.step());
  }

  private static boolean isAboutAMove(Problem problem) {
    return problem.start().spot() instanceof Spot.Before;
  }
}
