package planwalk.visualizer.compare;

import java.util.List;
import java.util.stream.LongStream;
import planwalk.executor.Outcome;
import planwalk.planner.outline.Words;
import planwalk.visualizer.story.Progress;

/**
 * Two runs on one clock. The clock counts work and not time, so that it repeats exactly: at each
 * tick, both runs have done that much or have finished.
 *
 * @param ticks from 0 to the end of the longer run. The end of the shorter run is one of them
 */
record Race(Clock clock, List<Long> ticks, Runner a, Runner b) {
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
        case PAGES -> done.pageIo();
        case ROWS -> done.rows();
      };
    }

    long total(Outcome run) {
      return of(Progress.of(run.counters()));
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
    boolean onlyRowsDiffer =
        Clock.PAGES.total(a) == Clock.PAGES.total(b) && Clock.ROWS.total(a) != Clock.ROWS.total(b);
    Clock clock = onlyRowsDiffer ? Clock.ROWS : Clock.PAGES;
    long shorter = Math.min(clock.total(a), clock.total(b));
    long longer = Math.max(clock.total(a), clock.total(b));
    List<Long> ticks =
        LongStream.concat(spread(0, shorter, TICKS_TOGETHER), spread(shorter, longer, TICKS_ALONE))
            .distinct()
            .boxed()
            .toList();
    return new Race(clock, ticks, Runner.of(a, clock, ticks), Runner.of(b, clock, ticks));
  }

  long shorter() {
    return Math.min(a.total(), b.total());
  }

  long longer() {
    return Math.max(a.total(), b.total());
  }

  private static LongStream spread(long from, long to, int steps) {
    return LongStream.rangeClosed(0, steps).map(i -> from + Math.ceilDiv((to - from) * i, steps));
  }
}
