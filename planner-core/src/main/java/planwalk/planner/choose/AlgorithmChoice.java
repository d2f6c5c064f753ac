package planwalk.planner.choose;

import static planwalk.executor.plan.JoinAlgorithm.BLOCK_NESTED_LOOP;
import static planwalk.executor.plan.JoinAlgorithm.GRACE_HASH;
import static planwalk.executor.plan.JoinAlgorithm.HASH;
import static planwalk.executor.plan.JoinAlgorithm.INDEX_NESTED_LOOP;
import static planwalk.executor.plan.JoinAlgorithm.NESTED_LOOP;
import static planwalk.executor.plan.JoinAlgorithm.SORT_MERGE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.Memory;
import planwalk.planner.cost.Price;
import planwalk.planner.logical.Plan;
import planwalk.planner.pin.Pin;
import planwalk.planner.pin.Pins;
import planwalk.planner.settings.Settings;

/** How one join is run: each algorithm that can serve it, costed with its better side held. */
final class AlgorithmChoice {
  /** A tie goes to the one that suffers least if the estimates are too low. */
  static final List<JoinAlgorithm> SAFEST_FIRST =
      List.of(HASH, GRACE_HASH, SORT_MERGE, INDEX_NESTED_LOOP, BLOCK_NESTED_LOOP, NESTED_LOOP);

  private record Priced(Way way, Price price) {}

  private static final Comparator<Priced> CHEAPEST = Comparator.comparing(Priced::price);

  final Plan.Join join;
  final Sizer sizer;
  final Memory memory;
  final JoinWays ways;

  /** The better way of each possible algorithm, cheapest first. */
  final List<Way> ranked;

  final Way winner;
  final Settings settings;
  final Pins.OfJoin pins;

  /** Whether a dearer merge join won, because the order of its rows pays off above it. */
  final boolean isForOrder;

  AlgorithmChoice(
      Plan.Join join,
      Sizer sizer,
      Settings settings,
      Pins.OfJoin pins,
      Function<Plan, RowOrder> orderOf) {
    this.join = join;
    this.sizer = sizer;
    this.settings = settings;
    this.pins = pins;
    Plan smaller = sizer.rows(join.left()) < sizer.rows(join.right()) ? join.left() : join.right();
    this.memory = sizer.memoryFor(smaller.columns());
    this.ways = new JoinWays(join, sizer, settings, pins.held().map(Pin::value), orderOf);
    this.ranked = rankedWith(memory);
    this.winner =
        ranked.stream()
            .filter(way -> pin().equals(Optional.of(way.algorithm())))
            .findFirst()
            .orElse(ranked.getFirst());
    this.isForOrder = false;
  }

  private AlgorithmChoice(AlgorithmChoice cheapest, Way merge) {
    this.join = cheapest.join;
    this.sizer = cheapest.sizer;
    this.settings = cheapest.settings;
    this.pins = cheapest.pins;
    this.memory = cheapest.memory;
    this.ways = cheapest.ways;
    this.ranked = cheapest.ranked;
    this.winner = merge;
    this.isForOrder = true;
  }

  /** The same choice won by a way that leaves its rows in order, if one lost and no pin applies. */
  Optional<AlgorithmChoice> forOrder() {
    return ranked.stream()
        .filter(way -> !way.order().equals(RowOrder.NONE))
        .filter(way -> way.algorithm() != winner.algorithm() && pin().isEmpty())
        .findFirst()
        .map(way -> new AlgorithmChoice(this, way));
  }

  /** The ranking that this memory would give. */
  List<Way> rankedWith(Memory other) {
    List<Priced> best = new ArrayList<>();
    SAFEST_FIRST.forEach(algorithm -> betterWay(algorithm, other).ifPresent(best::add));
    return best.stream().sorted(CHEAPEST).map(Priced::way).toList();
  }

  /** The page I/O of a possible algorithm, with this memory and the side that suits it. */
  Formula pageIoWith(JoinAlgorithm algorithm, Memory other) {
    return betterWay(algorithm, other).orElseThrow().way.cost().pageIo(other);
  }

  private Optional<Priced> betterWay(JoinAlgorithm algorithm, Memory other) {
    return ways.of(algorithm).stream()
        .map(way -> new Priced(way, price(way, other)))
        .min(CHEAPEST.thenComparingDouble(it -> it.way.cost().held().rows()));
  }

  /** The algorithm that a hint asks for, or else {@code join_strategy}. */
  Optional<JoinAlgorithm> pin() {
    return pins.algorithm()
        .map(Pin::value)
        .or(pins::preferred)
        .or(() -> settings.joinStrategy().pin());
  }

  /** Refuses a hint for an algorithm that cannot run this join. */
  void checkPins() {
    Pin<JoinAlgorithm> pin = refusedPin().orElse(null);
    if (pin != null) {
      throw pin.impossible(
          "%s cannot run %s, because %s"
              .formatted(
                  AlgorithmNames.of(pin.value()).phrase(),
                  Pins.describe(join),
                  ways.obstacle(pin.value()).orElseThrow().why()));
    }
  }

  Optional<Pin<JoinAlgorithm>> refusedPin() {
    return pins.algorithm().filter(pin -> pin.value() != winner.algorithm());
  }

  Formula pageIo(Way way) {
    return way.cost().pageIo(memory);
  }

  /** The work on rows in pages' worth. With shortcuts off it only breaks ties. */
  Optional<Formula> cpu(Way way) {
    return settings.shortcuts()
        ? Optional.of(way.cost().rowWork().over(Formula.of(sizer.options().rowsPerPage())))
        : Optional.empty();
  }

  /** A join that breaks a hint is dearer than any other, so the search for an order avoids it. */
  Price price() {
    return refusedPin().isPresent()
        ? new Price(Double.POSITIVE_INFINITY, 0)
        : price(winner, memory);
  }

  private Price price(Way way, Memory with) {
    double pages = way.cost().pageIo(with).value() + cpu(way).map(Formula::value).orElse(0.0);
    return new Price(pages, way.cost().rowWork().value());
  }
}
