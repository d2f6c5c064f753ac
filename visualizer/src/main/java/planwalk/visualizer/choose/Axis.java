package planwalk.visualizer.choose;

import java.util.List;
import java.util.stream.DoubleStream;

/** A chart's scale of costs: round ticks from 0, or powers of ten if the costs lie far apart. */
record Axis(List<Double> ticks, boolean isLogarithmic) {
  private static final double WIDEST_LINEAR_RATIO = 25;

  static Axis covering(double least, double most, int maxSteps) {
    if (most > WIDEST_LINEAR_RATIO * Math.max(1, least)) {
      double low = Math.floor(Math.log10(Math.max(1, least)));
      double stride = Math.ceil((Math.ceil(Math.log10(most)) - low) / maxSteps);
      DoubleStream powers = steps(low, Math.log10(most), stride).map(power -> Math.pow(10, power));
      return new Axis(powers.boxed().toList(), true);
    }
    double top = Math.max(1, most);
    double power = Math.pow(10, Math.max(0, Math.floor(Math.log10(top / maxSteps))));
    double stride =
        DoubleStream.of(1, 2, 5, 10)
            .map(multiple -> multiple * power)
            .filter(candidate -> candidate * maxSteps >= top)
            .findFirst()
            .orElseThrow();
    return new Axis(steps(0, top, stride).boxed().toList(), false);
  }

  /** From {@code first} up to the first step that reaches {@code last}. */
  private static DoubleStream steps(double first, double last, double stride) {
    return DoubleStream.iterate(first, step -> step < last + stride, step -> step + stride);
  }

  /** How far up a value lies, from 0 to 1. */
  double share(double value) {
    double low = scaled(ticks.getFirst());
    return (scaled(value) - low) / (scaled(ticks.getLast()) - low);
  }

  private double scaled(double value) {
    return isLogarithmic ? Math.log10(Math.max(1, value)) : value;
  }
}
