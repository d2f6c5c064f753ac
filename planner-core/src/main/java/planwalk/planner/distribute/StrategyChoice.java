package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.distribute.spread.Locality;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.logical.Plan;
import planwalk.planner.pin.Pin;
import planwalk.planner.settings.JoinDistribution;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Strategy;

/** How one join's sides are brought together: by a hint, by the setting, or else most cheaply. */
final class StrategyChoice {
  /**
   * What is asked of a join.
   *
   * @param obstacle says why a join, once its sides have moved, could not follow its other hints
   * @param evenIfWrong whether to follow a hint to broadcast that the join's kind forbids
   */
  record Wishes(
      Optional<Pin<JoinDistribution>> hint,
      Settings settings,
      Optional<Function<Plan, Optional<String>>> obstacle,
      boolean evenIfWrong) {
    Optional<Strategy> strategy() {
      return switch (hint.map(Pin::value).orElse(settings.joinDistribution())) {
        case AUTO -> Optional.empty();
        case SHUFFLE -> Optional.of(Strategy.SHUFFLE);
        case BROADCAST_RIGHT -> Optional.of(Strategy.BROADCAST_RIGHT);
        case LOOKUP -> Optional.of(Strategy.LOOKUP);
        case COLOCATED -> Optional.of(Strategy.COLOCATED);
        case APPLY -> Optional.of(Strategy.APPLY);
      };
    }
  }

  final Meeting sides;
  final Locality locality;
  final Wishes wishes;
  final Apply apply;
  final TrafficCost.Sizes sizes;

  /** Cheapest first. */
  final List<Option.Possible> ranked = new ArrayList<>();

  final List<Option.Impossible> impossible = new ArrayList<>();
  final Option.Possible winner;
  final Placed result;

  StrategyChoice(Meeting sides, Wishes wishes, Mover mover) {
    this.sides = sides;
    this.wishes = wishes;
    this.locality = Locality.of(sides, mover.sharding);
    this.apply = new Apply(sides, mover);
    this.sizes =
        new TrafficCost.Sizes(
            mover.workers(),
            (double) mover.rows(sides.left().plan()),
            (double) mover.rows(sides.right().plan()),
            (double) apply.matches());
    Options options = new Options(sides, locality, mover);
    add(options.lookup(!isHinted(Strategy.LOOKUP)));
    add(options.colocated());
    add(options.shuffle());
    add(broadcast(options));
    add(apply.option());
    if (ranked.isEmpty()) {
      ranked.add((Option.Possible) options.gather());
    }
    ranked.sort(Comparator.comparingDouble(option -> price(option, sizes)));
    Optional<String> refusal = obstacleToWish();
    if (wishes.hint.isPresent() && refusal.isPresent()) {
      throw Refusals.of(wishes.hint.get(), sides.join(), refusal.get());
    }
    this.winner =
        ranked.stream().filter(it -> isWished(it.strategy())).findFirst().orElse(ranked.getFirst());
    this.result = winner.build().get();
  }

  /** Only a broadcast that is chosen by cost may copy the left side instead, if that is cheaper. */
  private Option broadcast(Options options) {
    if (isHinted(Strategy.BROADCAST_RIGHT) && (sides.canCopy(Side.RIGHT) || wishes.evenIfWrong)) {
      return options.hintedBroadcast();
    }
    Option ofRight = checked(options.broadcast(Side.RIGHT));
    if (isWished(Strategy.BROADCAST_RIGHT)
        || !(checked(options.broadcast(Side.LEFT)) instanceof Option.Possible ofLeft)) {
      return ofRight;
    }
    return ofRight instanceof Option.Possible it && price(it, sizes) <= price(ofLeft, sizes)
        ? it
        : ofLeft;
  }

  private void add(Option option) {
    switch (checked(option)) {
      case Option.Possible it -> ranked.add(it);
      case Option.Impossible it -> impossible.add(it);
    }
  }

  private Option checked(Option option) {
    return option instanceof Option.Possible possible
        ? wishes
            .obstacle
            .flatMap(obstacle -> obstacle.apply(possible.build().get().plan()))
            .<Option>map(why -> new Option.Impossible(option.strategy(), why))
            .orElse(option)
        : option;
  }

  double price(Option.Possible option, TrafficCost.Sizes at) {
    return option.traffic().price(at, wishes.settings.rowsPerPage());
  }

  /** A clause that says why the strategy that was asked for cannot run this join. */
  Optional<String> obstacleToWish() {
    return impossible.stream()
        .filter(it -> isWished(it.strategy()))
        .map(Option.Impossible::obstacle)
        .findFirst();
  }

  private boolean isWished(Strategy strategy) {
    return wishes.strategy().equals(Optional.of(strategy));
  }

  private boolean isHinted(Strategy strategy) {
    return wishes.hint.isPresent() && isWished(strategy);
  }
}
