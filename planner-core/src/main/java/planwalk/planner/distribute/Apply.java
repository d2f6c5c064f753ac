package planwalk.planner.distribute;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.cost.TrafficCost.Flow;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Effects;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Move;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Grounds;
import planwalk.planner.walk.Strategy;

/**
 * The apply strategy. The coordinator gathers the left rows, and sends each one's values to the
 * right side's shards as bind variables. They test the condition and send back only the matches.
 */
record Apply(Meeting sides, Mover mover) {
  Option option() {
    Optional<String> obstacle = obstacle();
    if (obstacle.isPresent()) {
      return new Option.Impossible(Strategy.APPLY, obstacle.get());
    }
    Move move = move();
    boolean asksAll = move.from() == Move.From.EVERY_WORKER;
    String asked =
        asksAll
            ? "every shard of %s"
            : move.from() == Move.From.OWNER
                ? "the one shard of %s that can hold a match"
                : "one copy of %s";
    List<Column> sent =
        sides.join().left().columns().stream().filter(Exprs.columns(pushed())::contains).toList();
    return new Option.Possible(
        Strategy.APPLY,
        new TrafficCost(
            Options.carried(sides.left()), asksAll ? Flow.ASKED_OF_ALL : Flow.ASKED_OF_ONE),
        Optional.empty(),
        "the coordinator sends each %s to %s, and J matches come back in all"
            .formatted(PlanText.list(sent), asked.formatted(sides.right().name())),
        () -> build(move));
  }

  /** How many right rows come back in all. */
  long matches() {
    return mover.rows(
        sides.join().withMatch(Match.of(JoinKind.INNER, wanted(UnaryOperator.identity()))));
  }

  private Optional<String> obstacle() {
    Placed right = sides.right();
    if (sides.join().kind().keepsUnmatched(Side.RIGHT)) {
      return Optional.of("no left row asks for the unmatched rows of " + right.name());
    } else if (!right.isRoute()) {
      return Optional.of("a shard cannot work out its rows of %s alone".formatted(right.name()));
    } else if (Effects.isVolatile(right.plan()) || Effects.isVolatile(pushed())) {
      return Optional.of("random() would be drawn anew each time that a shard is asked");
    } else if (!Exprs.reads(pushed(), sides.join().left().columns())) {
      return Optional.of("the join has no condition on the left row's values");
    }
    return Optional.empty();
  }

  /** A NULL on any shard can leave a three-valued mark open, so all of them are asked. */
  private Move move() {
    Move toAll = Move.of(Mover.senders(sides.right()), Move.To.GATHER);
    Optional<List<Expr>> address =
        sides.markKey() == null ? sides.addressIn(Side.RIGHT) : sides.right().spread().pinnedKey();
    return address
        .filter(key -> key.stream().allMatch(Effects::isSafe))
        .map(toAll::fromOwnerOf)
        .orElse(toAll);
  }

  /** A row for which a mark's test is NULL must come back too. */
  private Expr pushed() {
    return wanted(test -> Exprs.test(Function.IS_NOT_FALSE, test));
  }

  private Expr wanted(UnaryOperator<Expr> ofTest) {
    Match match = sides.join().match();
    Expr test = match.test();
    return test == null ? match.condition() : Exprs.and(match.condition(), ofTest.apply(test));
  }

  private Placed build(Move move) {
    Plan.Join join = sides.join();
    Placed left = mover.gather(sides.left());
    long asking = Math.max(1, mover.rows(join.left()));
    long matches = matches();
    Placed route =
        mover.place(
            new Plan.Filter(mover.ids.node(), pushed().span(), sides.right().plan(), pushed()),
            sides.right().spread(),
            new Estimate(
                (double) matches / asking,
                () -> Words.number(matches) + " / " + Words.number(asking),
                () ->
                    Grounds.of(
                        "It assumes that each left row has as many matches as any other.",
                        Grounds.blaming(List.of("the join's matches were misjudged")))));
    Plan answers = mover.exchange(route, move, new Spread.Coordinator()).plan();
    Match rest = join.match().withCondition(Expr.TRUE);
    Plan applied =
        new Plan.DependentJoin(join.id(), join.span(), left.plan(), answers, rest, Expr.TRUE);
    return mover.inPlaceOf(join, applied, new Spread.Coordinator());
  }
}
