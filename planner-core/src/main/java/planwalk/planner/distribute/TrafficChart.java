package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import planwalk.executor.plan.Side;
import planwalk.planner.walk.Strategies;
import planwalk.planner.walk.Strategy;

/**
 * What each strategy would cost if the side that broadcast copies had another size. Every cost is a
 * straight line in that size.
 */
record TrafficChart(StrategyChoice choice, Option.Possible broadcast, Side growing) {
  private static final int STEPS = 8;

  static Optional<TrafficChart> of(StrategyChoice choice) {
    return choice.ranked.stream()
        .filter(option -> option.strategy() == Strategy.BROADCAST_RIGHT && choice.ranked.size() > 1)
        .findFirst()
        .map(option -> new TrafficChart(choice, option, option.copied().orElseThrow()));
  }

  Strategies.Chart describe(Strategies.Side side) {
    Optional<Long> breakEven = breakEven();
    // The chart shows today's size and the crossing, with room beyond them.
    long step =
        Math.max(1, Math.ceilDiv(Math.max(side.rows(), breakEven.orElse(0L)), STEPS * 3 / 4));
    List<Strategies.Line> lines = new ArrayList<>();
    for (Option.Possible option : choice.ranked) {
      List<Strategies.Point> points =
          LongStream.rangeClosed(0, STEPS)
              .mapToObj(i -> new Strategies.Point(i * step, Math.round(price(option, i * step))))
              .toList();
      lines.add(new Strategies.Line(option.strategy(), points));
    }
    return new Strategies.Chart(side, List.copyOf(lines), breakEven);
  }

  /** The last size at which no rival is cheaper, if broadcast starts out ahead and is caught. */
  private Optional<Long> breakEven() {
    double least = Double.POSITIVE_INFINITY;
    for (Option.Possible rival : choice.ranked) {
      double lead = price(rival, 0) - price(broadcast, 0);
      double lostPerRow = lead - (price(rival, 1) - price(broadcast, 1));
      if (lead < 0 || lostPerRow > 0) {
        least = Math.min(least, lead < 0 ? 0 : lead / lostPerRow);
      }
    }
    return Optional.of(least)
        .filter(Double::isFinite)
        .map(size -> (long) (size + 1e-6))
        .filter(size -> size > 0);
  }

  private double price(Option.Possible option, long size) {
    return choice.price(option, choice.sizes.with(growing, (double) size));
  }
}
