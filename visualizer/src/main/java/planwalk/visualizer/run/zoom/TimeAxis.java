package planwalk.visualizer.run.zoom;

import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Profile.Mark;

/** A run's time from 0 to 1. Between two marks of its profile, everything rises evenly. */
final class TimeAxis {
  private final List<Mark> marks;
  private final long[] nanos;
  private final long[] ticks;

  TimeAxis(Profile profile) {
    this.marks = profile.marks();
    this.nanos = marks.stream().mapToLong(Mark::nanos).toArray();
    this.ticks = marks.stream().mapToLong(Mark::tick).toArray();
  }

  long total() {
    return Math.max(1, nanos[nanos.length - 1]);
  }

  double shareAt(long tick) {
    return between(ticks, (double) tick, nanos) / total();
  }

  long tickAt(double share) {
    long last = Math.max(0, ticks[ticks.length - 1] - 1);
    return Math.min(last, Math.round(between(nanos, share * total(), ticks)));
  }

  /** The last mark at or before a tick. */
  int markAt(long tick) {
    return segment(ticks, (double) tick);
  }

  /** How much a counter rose in each of so many equal times. */
  double[] rises(ToLongFunction<Mark> counter, int columns) {
    long[] values = marks.stream().mapToLong(counter).toArray();
    double[] edges =
        IntStream.rangeClosed(0, columns)
            .mapToDouble(i -> i == 0 ? 0 : between(nanos, (double) total() * i / columns, values))
            .toArray();
    return IntStream.range(0, columns).mapToDouble(i -> edges[i + 1] - edges[i]).toArray();
  }

  private static int segment(long[] rising, double value) {
    int at = 0;
    while (at + 1 < rising.length && rising[at + 1] <= value) {
      at++;
    }
    return at;
  }

  private static double between(long[] from, double value, long[] to) {
    int at = segment(from, value);
    if (at + 1 == from.length || value <= from[at]) {
      return (double) to[at];
    }
    return to[at] + (to[at + 1] - to[at]) * (value - from[at]) / (from[at + 1] - from[at]);
  }

  /** Such as "4.2 ms", "310 ms" or "1.4 s". */
  static String duration(double nanos) {
    double millis = nanos / 1e6;
    return millis >= 999.5
        ? String.format(Locale.ROOT, "%,.1f s", millis / 1000)
        : String.format(Locale.ROOT, millis < 9.95 ? "%.1f ms" : "%.0f ms", millis);
  }
}
