package planwalk.planner.distribute;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.planner.choose.JoinTerms;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.cost.TrafficCost.Flow;
import planwalk.planner.distribute.spread.Locality;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.ExprText;
import planwalk.planner.walk.Strategy;

/** What each strategy would do with one join. */
record Options(Meeting sides, Locality locality, Mover mover) {
  private static final String SWAPPED = " (the sides swap roles)";

  /** The right side is replicated already. An inner or a right join may make do with the left. */
  Option lookup(boolean eitherSide) {
    Locality.Verdict verdict = locality.verdict();
    boolean isLeft = eitherSide && verdict == Locality.Verdict.LEFT_REPLICATED;
    if (!isLeft && verdict != Locality.Verdict.RIGHT_REPLICATED) {
      return new Option.Impossible(
          Strategy.LOOKUP,
          right().isReplicated() || (eitherSide && left().isReplicated() && right().isSplit())
              ? locality.reason()
              : right().name() + " is not replicated");
    }
    return new Option.Possible(
        Strategy.LOOKUP,
        TrafficCost.NONE,
        Optional.of(isLeft ? Side.LEFT : Side.RIGHT),
        locality.reason() + ", so nothing moves" + (isLeft ? SWAPPED : ""),
        () -> joined(left(), right()));
  }

  /** Both sides are placed on the join's key, or are all in one place. */
  Option colocated() {
    return switch (locality.verdict()) {
      case SAME_KEY -> colocated(sides.markKey());
      case SAME_SHARD, ON_COORDINATOR -> colocated(null);
      case LEFT_REPLICATED, RIGHT_REPLICATED ->
          new Option.Impossible(Strategy.COLOCATED, locality.reason() + ", not placed on a key");
      case APART -> new Option.Impossible(Strategy.COLOCATED, locality.reason());
    };
  }

  private Option colocated(@Nullable Expr markKey) {
    return possible(
        Strategy.COLOCATED,
        TrafficCost.NONE,
        locality.reason() + ", so nothing moves",
        () -> joined(left(), mover.stay(right(), markKey)));
  }

  /** Both sides are hashed on the key. Of two that are placed on parts of it, the larger stays. */
  Option shuffle() {
    if (sides.keys().isEmpty()) {
      return new Option.Impossible(Strategy.SHUFFLE, sides.lackOfKeys());
    }
    if (locality.verdict() == Locality.Verdict.SAME_KEY) {
      return possible(
          Strategy.SHUFFLE,
          TrafficCost.NONE,
          "both sides are placed on the key already, so neither moves",
          () -> joined(left(), mover.stay(right(), sides.markKey())));
    }
    Optional<Side> staying =
        Stream.of(Side.values())
            .filter(side -> sides.addressIn(side).filter(Options::readsRows).isPresent())
            .max(Comparator.comparingLong(side -> mover.rows(sides.side(side).plan())));
    Side moving = staying.map(Side::other).orElse(Side.LEFT);
    List<Expr> key = staying.flatMap(sides::addressIn).orElse(sides.key(moving));
    String story =
        staying.isPresent()
            ? "%s and stays, so only %s"
                .formatted(sides.side(moving.other()).whereabouts(), hashing(moving, key))
            : hashing(Side.LEFT, key) + ", and " + hashing(Side.RIGHT, sides.key(Side.RIGHT));
    boolean leftStays = moving == Side.RIGHT;
    boolean rightStays = staying.equals(Optional.of(Side.RIGHT));
    return possible(
        Strategy.SHUFFLE,
        new TrafficCost(
            leftStays ? Flow.STAYS : dealt(left()), rightStays ? Flow.STAYS : dealt(right())),
        story,
        () ->
            joined(
                leftStays ? left() : mover.hash(left(), key),
                rightStays
                    ? mover.stay(right(), sides.markKey())
                    : mover.hash(
                        right(), leftStays ? key : sides.key(Side.RIGHT), sides.markKey())));
  }

  /** An address that is all constants would send every row to one worker. */
  private static boolean readsRows(List<Expr> address) {
    return !address.stream().allMatch(Expr.Literal.class::isInstance);
  }

  private String hashing(Side side, List<Expr> key) {
    return "%s is hashed on %s".formatted(sides.side(side).name(), ExprText.of(key));
  }

  /** One side is copied to wherever the other is. */
  Option broadcast(Side side) {
    Placed copied = sides.side(side);
    Placed staying = sides.side(side.other());
    if (!sides.canCopy(side)) {
      return new Option.Impossible(Strategy.BROADCAST_RIGHT, sides.harmOfCopying(side));
    }
    Flow flow = staying.isSplit() ? copied(copied) : carried(copied);
    String story =
        staying.isSplit()
            ? "%s is copied to every worker, and %s stays where it is"
            : "only the coordinator needs %s, since it has all of %s";
    return new Option.Possible(
        Strategy.BROADCAST_RIGHT,
        side == Side.RIGHT ? new TrafficCost(Flow.STAYS, flow) : new TrafficCost(flow, Flow.STAYS),
        Optional.of(side),
        story.formatted(copied.name(), staying.name()) + (side == Side.LEFT ? SWAPPED : ""),
        () -> {
          Placed copy = staying.isSplit() ? mover.broadcast(copied) : mover.gather(copied);
          return side == Side.RIGHT ? joined(staying, copy) : joined(copy, staying);
        });
  }

  /**
   * As the hint has it, the left side is hashed for an equi-join and spread at random for any
   * other. This does not ask whether the join's kind allows it.
   */
  Option hintedBroadcast() {
    List<Expr> key = JoinTerms.of(sides.join()).keys().stream().map(Equality::left).toList();
    boolean stays = left().spread().keyAmong(key).filter(Options::readsRows).isPresent();
    String ofLeft =
        stays
            ? left().whereabouts() + " already"
            : key.isEmpty() ? left().name() + " is spread at random" : hashing(Side.LEFT, key);
    return new Option.Possible(
        Strategy.BROADCAST_RIGHT,
        new TrafficCost(stays ? Flow.STAYS : dealt(left()), copied(right())),
        Optional.of(Side.RIGHT),
        "%s is copied to every worker, and %s".formatted(right().name(), ofLeft),
        () ->
            joined(
                stays ? left() : key.isEmpty() ? mover.scatter(left()) : mover.hash(left(), key),
                mover.broadcast(right())));
  }

  /** Both sides go to the coordinator, which can run any join. */
  Option gather() {
    return possible(
        Strategy.GATHER,
        new TrafficCost(carried(left()), carried(right())),
        "both sides go to the coordinator, which joins them alone",
        () -> joined(mover.gather(left()), mover.gather(right())));
  }

  private Placed joined(Placed left, Placed right) {
    return mover.rebuilt(sides.join(), sides.result(left, right), left, right);
  }

  private static Option possible(
      Strategy strategy, TrafficCost traffic, String story, Supplier<Placed> build) {
    return new Option.Possible(strategy, traffic, Optional.empty(), story, build);
  }

  private static Flow dealt(Placed side) {
    return side.spread() instanceof Spread.Coordinator ? Flow.CARRIED : Flow.DEALT;
  }

  private static Flow copied(Placed side) {
    return side.spread() instanceof Spread.Coordinator ? Flow.COPIED_OUT : Flow.COPIED;
  }

  static Flow carried(Placed side) {
    return side.isSplit() ? Flow.CARRIED : Flow.STAYS;
  }

  private Placed left() {
    return sides.left();
  }

  private Placed right() {
    return sides.right();
  }
}
