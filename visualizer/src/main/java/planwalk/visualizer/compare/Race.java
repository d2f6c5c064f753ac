package planwalk.visualizer.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import planwalk.executor.Outcome;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Recording;
import planwalk.planner.outline.Words;
import planwalk.visualizer.story.Progress;

/**
 * Two runs on one clock. The clock counts work and not time, so that it repeats exactly: at each
 * tick, both runs have done that much or have finished.
 */
record Race(Clock clock, Outcome a, Outcome b) {
  private static final int TICKS_TOGETHER = 30;
  private static final int TICKS_ALONE = 15;

  /** What is counted. */
  enum Clock {
    PAGES("page", "moved"),
    /** Each row counts once for each edge that it passes up. */
    ROWS("row", "passed up");

    private final String unit;
    private final String verb;

    Clock(String unit, String verb) {
      this.unit = unit;
      this.verb = verb;
    }

    long of(Progress done) {
      return switch (this) {
        case PAGES -> done.pageReads() + done.pageWrites();
        case ROWS -> done.rowsByNode().values().stream().mapToLong(Long::longValue).sum();
      };
    }

    /** Such as "22 pages". */
    String count(long amount) {
      return Words.count(amount, unit);
    }

    /** Such as "moved 22 pages". */
    String did(long amount) {
      return verb + " " + count(amount);
    }

    /** Such as "pages moved". */
    String label() {
      return unit + "s " + verb;
    }
  }

  /** Pages decide. Where they tie, as when both plans fit in memory, rows may still part them. */
  static Race of(Outcome a, Outcome b) {
    Race pages = new Race(Clock.PAGES, a, b);
    Race rows = new Race(Clock.ROWS, a, b);
    return pages.isTie() && !rows.isTie() ? rows : pages;
  }

  long total(Outcome run) {
    return clock.of(end(run));
  }

  long shorter() {
    return Math.min(total(a), total(b));
  }

  long longer() {
    return Math.max(total(a), total(b));
  }

  boolean isTie() {
    return total(a) == total(b);
  }

  /** From 0 to the end of the longer run. The end of the shorter run is one of them. */
  List<Long> ticks() {
    return LongStream.concat(
            spread(0, shorter(), TICKS_TOGETHER), spread(shorter(), longer(), TICKS_ALONE))
        .distinct()
        .boxed()
        .toList();
  }

  private static LongStream spread(long from, long to, int steps) {
    return LongStream.rangeClosed(0, steps).map(i -> from + Math.ceilDiv((to - from) * i, steps));
  }

  /**
   * The last state that was recorded by this time. It lags behind the clock within a stretch of a
   * long run that the recording left out.
   */
  Progress at(Outcome run, long time) {
    if (time >= total(run)) {
      return end(run);
    }
    return lastEntry(run, time).map(Race::progress).orElse(Progress.NOT_STARTED);
  }

  /** The node that was last heard from by this time, unless the run has ended. */
  Optional<Integer> atWork(Outcome run, long time) {
    return lastEntry(run, time).filter(_ -> time < total(run)).map(entry -> entry.event().node());
  }

  private Optional<Recording.Entry> lastEntry(Outcome run, long time) {
    return run.recording().entries().stream()
        .takeWhile(entry -> clock.of(progress(entry)) <= time)
        .reduce((_, later) -> later);
  }

  private static Progress progress(Recording.Entry entry) {
    return new Progress(entry.pageReads(), entry.pageWrites(), entry.rowsByNode());
  }

  private static Progress end(Outcome run) {
    Counters counters = run.counters();
    return new Progress(counters.pageReads(), counters.pageWrites(), counters.rowsByNode());
  }
}
