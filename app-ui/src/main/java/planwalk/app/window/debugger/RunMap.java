package planwalk.app.window.debugger;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.Replay;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.planner.debug.Spot;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** Where the moments of a Run stage lie among the run's events. */
final class RunMap {
  final Timeline timeline;
  private final long ticks;

  /** For each moment, the event that the run has come to. */
  private final long[] reached;

  private final NavigableMap<Long, Integer> firstStepAt = new TreeMap<>();
  private final Set<Long> recorded;

  /** If the moments show the workers side by side: for each operator, the steps that tell of it. */
  private final Map<Integer, IntSummaryStatistics> stepsOf = new HashMap<>();

  RunMap(Timeline timeline) {
    this.timeline = timeline;
    this.ticks = timeline.walk().outcome().replay().map(Replay::ticks).orElse(0L);
    this.reached = new long[timeline.length(Stage.RUN)];
    Map<Integer, Long> standIns =
        timeline.lanes().isEmpty() || timeline.lane().isPresent() ? Map.of() : standIns();
    standIns
        .keySet()
        .forEach(
            step ->
                stepsOf
                    .computeIfAbsent(
                        timeline.caption(new Moment(Stage.RUN, step)).nodeId(),
                        _ -> new IntSummaryStatistics())
                    .accept(step));
    int lastWithEvent = -1;
    for (int step = 0; step < reached.length; step++) {
      Long standIn = standIns.get(step);
      OptionalLong own =
          standIn == null ? timeline.tick(new Moment(Stage.RUN, step)) : OptionalLong.of(standIn);
      reached[step] = own.orElse(step == 0 ? 0 : reached[step - 1]);
      lastWithEvent = own.isPresent() ? step : lastWithEvent;
    }
    Arrays.fill(reached, lastWithEvent + 1, reached.length, ticks - 1);
    reached[reached.length - 1] = ticks;
    for (int step = 0; step < reached.length; step++) {
      firstStepAt.putIfAbsent(reached[step], step);
    }
    this.recorded =
        timeline.walk().outcome().recording().entries().stream()
            .filter(entry -> !(entry.event() instanceof Event.Skipped))
            .map(Recording.Entry::tick)
            .collect(Collectors.toSet());
  }

  /**
   * A moment of several workers sums up events that the engine had at different times. Each of an
   * operator's moments is given one of that operator's events, as far through them as it is.
   */
  private Map<Integer, Long> standIns() {
    Map<Integer, List<Long>> eventsOf =
        timeline.walk().outcome().recording().entries().stream()
            .collect(
                Collectors.groupingBy(
                    it -> it.event().node(),
                    Collectors.mapping(Recording.Entry::tick, Collectors.toList())));
    Progress end = timeline.progress(timeline.last());
    Map<Integer, Long> standIns = new HashMap<>();
    IntStream.range(0, reached.length)
        .mapToObj(step -> new Moment(Stage.RUN, step))
        .takeWhile(moment -> !timeline.progress(moment).equals(end))
        .collect(Collectors.groupingBy(moment -> timeline.caption(moment).nodeId()))
        .forEach(
            (node, moments) -> {
              List<Long> events = eventsOf.getOrDefault(node, List.of());
              for (int i = 0; i < moments.size() && !events.isEmpty(); i++) {
                standIns.put(
                    moments.get(i).step(),
                    events.get((2 * i + 1) * events.size() / (2 * moments.size())));
              }
            });
    return standIns;
  }

  /** How many events the run has. Its end, or its error, comes after them. */
  long ticks() {
    return ticks;
  }

  long reached(int step) {
    return reached[step];
  }

  /** Nothing that this moment or a later one tells of lies before this spot. */
  Spot startOf(int step) {
    if (step == 0) {
      return Spot.BEFORE_THE_RUN;
    }
    // On several workers the moments are not in the engine's order.
    long earliest = Arrays.stream(reached, step, reached.length).min().orElseThrow();
    return Spot.endOf(reached[step - 1] == earliest ? earliest : earliest - 1);
  }

  /**
   * Whether moments of several workers tell of an operator from this step on, or else before it.
   * The engine ran the workers one by one, so any of that operator's events may be among those
   * told.
   */
  boolean tellsOf(int node, int step, Direction direction) {
    // One that has no moment of its own is shown with the nearest above it that has.
    return timeline.walk().planning().outline().pathTo(node).reversed().stream()
        .map(Outline::id)
        .flatMap(id -> Stream.ofNullable(stepsOf.get(id)))
        .findFirst()
        .filter(
            steps ->
                direction == Direction.FORWARDS ? steps.getMax() >= step : steps.getMin() < step)
        .isPresent();
  }

  /** The moment that tells of an event, or that fast-forwards over it. */
  int stepOf(long tick) {
    Map.Entry<Long, Integer> near =
        recorded.contains(tick) ? firstStepAt.ceilingEntry(tick) : firstStepAt.floorEntry(tick);
    return near == null ? 0 : near.getValue();
  }
}
