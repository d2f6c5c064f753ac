package planwalk.planner.distribute;

import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.cost.TrafficCost.Flow;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.distribute.spread.Spread;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Lazy;
import planwalk.planner.walk.Strategy;

/**
 * The apply strategy. The coordinator gathers the left rows, and sends each one's values to the
 * right side's shards as bind variables. They test the condition and send back only the matches.
 */
final class Apply {
  private final Meeting sides;
  private final Mover mover;
  private final Lazy<SplitCondition> split;

  Apply(Meeting sides, Mover mover) {
    this.sides = sides;
    this.mover = mover;
    this.split = new Lazy<>(() -> new SplitCondition(sides, matches(), mover));
  }

  Option option() {
    Optional<String> obstacle = obstacle();
    if (obstacle.isPresent()) {
      return new Option.Impossible(Strategy.APPLY, obstacle.get());
    }
    boolean asksAll = move().from() == Move.From.EVERY_WORKER;
    return new Option.Possible(
        Strategy.APPLY,
        new TrafficCost(
            Options.carried(sides.left()), asksAll ? Flow.ASKED_OF_ALL : Flow.ASKED_OF_ONE),
        Optional.empty(),
        "the coordinator sends each %s to %s, and J matches come back in all"
            .formatted(PlanText.list(SplitCondition.variables(sides.join()).keySet()), asked()),
        this::build);
  }

  /** The shards that get each left row's values. */
  String asked() {
    String right = sides.right().name();
    return switch (move().from()) {
      case EVERY_WORKER -> "every shard of " + right;
      case OWNER -> "the one shard of %s that can hold a match".formatted(right);
      case ONE_COPY, COORDINATOR -> "one copy of " + right;
    };
  }

  /** The right route with the condition in it. There must be no obstacle. */
  SplitCondition split() {
    return split.get();
  }

  /** How many right rows come back in all, with those for which a mark's test is NULL. */
  long matches() {
    Expr wanted = SplitCondition.condition(sides.join().match());
    return mover.rows(sides.join().withMatch(Match.of(JoinKind.INNER, wanted)));
  }

  /** A clause that says why the condition cannot be split and sent. */
  Optional<String> obstacle() {
    Placed right = sides.right();
    Expr sent = SplitCondition.condition(sides.join().match());
    if (sides.join().kind().keepsUnmatched(Side.RIGHT)) {
      return Optional.of("no left row asks for the unmatched rows of " + right.name());
    } else if (!mover.withQueries.isRoute(right)) {
      return Optional.of("a shard cannot work out its rows of %s alone".formatted(right.name()));
    } else if (Effects.isVolatile(right.plan()) || Effects.isVolatile(sent)) {
      return Optional.of("random() would be drawn anew each time that a shard is asked");
    } else if (!Exprs.reads(sent, sides.join().left().columns())) {
      return Optional.of("the join has no condition on the left row's values");
    }
    return Optional.empty();
  }

  /** A NULL on any shard can leave a three-valued mark open, so all of them are asked. */
  Move move() {
    Move toAll = Move.of(Mover.senders(sides.right()), Move.To.GATHER);
    Optional<List<Expr>> address =
        sides.markKey() == null ? sides.addressIn(Side.RIGHT) : sides.right().spread().pinnedKey();
    return address
        .filter(key -> key.stream().allMatch(Effects::isSafe))
        .map(
            key ->
                key.stream()
                    .map(it -> Exprs.rename(it, SplitCondition.variables(sides.join())))
                    .toList())
        .map(toAll::fromOwnerOf)
        .orElse(toAll);
  }

  private Placed build() {
    Plan.Join join = sides.join();
    Placed left = mover.gather(sides.left());
    Plan answers = mover.exchange(split().route, move(), new Spread.Coordinator()).plan();
    Match rest = join.match().withCondition(Expr.TRUE);
    Plan applied =
        new Plan.DependentJoin(join.id(), join.span(), left.plan(), answers, rest, Expr.TRUE);
    return mover.inPlaceOf(join, applied, new Spread.Coordinator());
  }
}
