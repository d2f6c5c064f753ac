package planwalk.visualizer.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.visualizer.story.Progress;

/**
 * One run of a race.
 *
 * @param total where the clock stands when it ends
 * @param readings for each tick before that, the last state that was recorded. It lags behind the
 *     clock within a stretch of a long run that the recording left out
 */
record Runner(Outcome outcome, long total, Map<Long, Reading> readings) {
  /** What has been done, and the node that was last heard from. */
  record Reading(Progress done, Optional<Integer> atWork) {}

  static Runner of(Outcome outcome, Race.Clock clock, List<Long> ticks) {
    List<Recording.Entry> entries = outcome.recording().entries();
    Map<Long, Reading> readings = new HashMap<>();
    // On workers, an entry holds only its own task's counters.
    Map<Task, Progress> byTask = new HashMap<>();
    Optional<Integer> atWork = Optional.empty();
    long recorded = 0;
    int next = 0;
    for (long time : ticks) {
      for (; next < entries.size(); next++) {
        Recording.Entry entry = entries.get(next);
        Progress own = Progress.of(entry);
        long gain =
            clock.of(own) - clock.of(byTask.getOrDefault(entry.task(), Progress.NOT_STARTED));
        if (recorded + gain > time) {
          break;
        }
        recorded += gain;
        byTask.put(entry.task(), own);
        atWork = Optional.of(entry.event().node());
      }
      Progress done = byTask.values().stream().reduce(Progress.NOT_STARTED, Progress::plus);
      readings.put(time, new Reading(done, atWork));
    }
    return new Runner(outcome, clock.total(outcome), readings);
  }

  Reading at(long tick) {
    return tick >= total
        ? new Reading(Progress.of(counters()), Optional.empty())
        : Objects.requireNonNull(readings.get(tick));
  }

  Counters counters() {
    return outcome.counters();
  }

  boolean failed() {
    return outcome.error().isPresent();
  }
}
