package planwalk.visualizer.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.visualizer.run.RunStage;

/** Finds the moments of a timeline that tell of the engine's recorded events. */
public final class EventMoments {
  private final Timeline timeline;
  private final RunStage run;
  private final List<Recording.Entry> entries;

  EventMoments(Timeline timeline, RunStage run) {
    this.timeline = timeline;
    this.run = run;
    this.entries = timeline.walk().outcome().recording().entries();
  }

  /** The moment that tells of an event. For one that has none, zoom in instead. */
  public Optional<Moment> momentAt(long tick) {
    boolean kept =
        entries.stream()
            .anyMatch(it -> it.tick() == tick && !(it.event() instanceof Event.Skipped));
    OptionalInt step = kept ? run.stepFrom(tick) : OptionalInt.empty();
    return step.stream().mapToObj(it -> new Moment(Stage.RUN, it)).findFirst();
  }

  /** The moment about one row of an event. Failing that it is the event's, or the next there is. */
  public Moment momentOf(long tick, OptionalLong rowId) {
    int step = stepOf(tick, rowId).orElseGet(() -> run.stepFrom(tick).orElse(run.length() - 1));
    return new Moment(Stage.RUN, step);
  }

  /** The timeline, or the lane of the worker that an event happened on if only that tells of it. */
  public Timeline tellingOf(long tick, OptionalLong rowId) {
    if (timeline.lanes().isEmpty() || stepOf(tick, rowId).isPresent()) {
      return timeline;
    }
    return entryAt(tick)
        .map(it -> timeline.inLane(it.task().worker()))
        .filter(it -> it.events().stepOf(tick, rowId).isPresent())
        .orElse(timeline);
  }

  /** Rows cross between the lanes in rounds, which are not the moments of any one event. */
  private OptionalInt stepOf(long tick, OptionalLong rowId) {
    Recording.Entry entry = entryAt(tick).orElse(null);
    return timeline.lane().isEmpty()
            && rowId.isPresent()
            && entry != null
            && entry.event() instanceof Event.Sent
        ? run.arrivalOf(entry.event().node(), entry.task().worker(), rowId.getAsLong())
        : run.stepOf(tick, rowId);
  }

  private Optional<Recording.Entry> entryAt(long tick) {
    return entries.stream().filter(it -> it.tick() == tick).findFirst();
  }
}
