package planwalk.visualizer.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A chart's scale of B: even if it is short, and otherwise logarithmic. */
record FrameScale(int first, int last, double left, double width) {
  private static final int LONGEST_EVEN = 40;

  boolean isLogarithmic() {
    return last > LONGEST_EVEN;
  }

  double x(long frames) {
    double share =
        isLogarithmic()
            ? Math.log((double) frames / first) / Math.log((double) last / first)
            : (double) (frames - first) / (last - first);
    return left + width * share;
  }

  /** The values that are worth a label, where there is room for one. */
  List<Integer> ticks() {
    if (!isLogarithmic()) {
      return IntStream.rangeClosed(first, last).boxed().toList();
    }
    List<Integer> ticks = new ArrayList<>(List.of(first));
    for (long power = 1; power <= last; power *= 10) {
      for (long round : List.of(power, 2 * power, 5 * power)) {
        if (round > first && round <= last) {
          ticks.add((int) round);
        }
      }
    }
    return ticks;
  }
}
