package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.TrafficCost;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Setting;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Strategies;
import planwalk.planner.walk.Strategy;

/** Puts the choice of one join's strategy into words. */
record StrategyText(StrategyChoice choice) {
  Choice.Distribution describe() {
    Meeting sides = choice.sides;
    Plan.Join join = sides.join();
    List<Strategies.Candidate> candidates = new ArrayList<>();
    choice.ranked.forEach(option -> candidates.add(possible(option)));
    for (Option.Impossible option : choice.impossible) {
      String note = "Not possible: " + option.obstacle() + ".";
      candidates.add(new Strategies.Candidate(option.strategy(), Optional.empty(), note));
    }
    return new Choice.Distribution(
        "How should %s and %s meet on %d workers?"
            .formatted(sides.left().name(), sides.right().name(), choice.sizes.workers()),
        why(),
        join.id(),
        join.conditionSpan(),
        new Strategies(
            choice.sizes.workers(),
            side(Side.LEFT),
            side(Side.RIGHT),
            List.copyOf(candidates),
            candidates.get(choice.ranked.indexOf(choice.winner)),
            exchanges(),
            choice.wishes.strategy().map(this::pinned),
            facts(),
            TrafficChart.of(choice).map(chart -> chart.describe(side(chart.growing())))));
  }

  /** A side may end in an exchange of its own, which is not this join's doing. */
  private List<Integer> exchanges() {
    List<Integer> sides =
        List.of(choice.sides.left().plan().id(), choice.sides.right().plan().id());
    return choice.result.plan().inputs().stream()
        .filter(input -> input instanceof Plan.Exchange && !sides.contains(input.id()))
        .map(Plan::id)
        .toList();
  }

  private Strategies.Side side(Side side) {
    Placed placed = choice.sides.side(side);
    long rows = Math.round(choice.sizes.of(side));
    return new Strategies.Side(placed.name(), rows, placed.whereabouts());
  }

  private Strategies.Candidate possible(Option.Possible option) {
    TrafficCost traffic = option.traffic();
    var cost =
        new Strategies.Cost(
            amount(traffic.rows(choice.sizes)),
            traffic.roundTrips(choice.sizes).map(StrategyText::amount),
            Math.round(choice.price(option, choice.sizes)));
    return new Strategies.Candidate(option.strategy(), Optional.of(cost), sentence(option.story()));
  }

  private static Strategies.Amount amount(Formula formula) {
    return new Strategies.Amount(formula.symbols(), formula.numbers(), formula.rounded());
  }

  /** A table's name keeps its case, even at the start of a sentence. */
  private String sentence(String clause) {
    boolean namesFirst =
        Stream.of(Side.values())
            .anyMatch(side -> clause.startsWith(choice.sides.side(side).name() + " "));
    return (namesFirst ? clause : Words.capitalised(clause)) + ".";
  }

  private String why() {
    Option.Possible winner = choice.winner;
    String title = winner.strategy().title();
    if (choice.ranked.size() == 1) {
      return "Only **%s** can run this join: %s."
          .formatted(winner.strategy().label(), winner.story());
    } else if (!winner.equals(choice.ranked.getFirst())) {
      return "**%s** is pinned: %s. That moves %s.".formatted(title, winner.story(), moved(winner));
    }
    Option.Possible loser = choice.ranked.get(1);
    String margin =
        moved(loser).equals(moved(winner))
            ? "would do no better"
            : "would move "
                + moved(loser)
                + (winner.traffic().equals(TrafficCost.NONE) ? "" : ", against " + moved(winner));
    return "**%s** wins: %s. %s %s."
        .formatted(title, winner.story(), loser.strategy().title(), margin);
  }

  private String moved(Option.Possible option) {
    TrafficCost traffic = option.traffic();
    return Words.count(traffic.rows(choice.sizes).rounded(), "row")
        + traffic
            .roundTrips(choice.sizes)
            .map(it -> " in " + Words.count(it.rounded(), "round trip"))
            .orElse("");
  }

  private String pinned(Strategy wish) {
    String asks =
        choice.wishes.hint().isPresent()
            ? "A hint pins " + wish.label()
            : "join_distribution = %s pins %s"
                .formatted(choice.wishes.settings().show(Setting.JOIN_DISTRIBUTION), wish.label());
    Option.Possible cheapest = choice.ranked.getFirst();
    Optional<String> obstacle = choice.obstacleToWish();
    if (obstacle.isPresent()) {
      return "%s, which cannot run this join: %s. %s runs instead."
          .formatted(asks, obstacle.get(), choice.winner.strategy().title());
    } else if (choice.winner.equals(cheapest)) {
      return asks + ", which would have won anyway.";
    }
    return "%s. %s would have won, moving %s against %s."
        .formatted(asks, cheapest.strategy().title(), moved(cheapest), moved(choice.winner));
  }

  /** The difference between a three-valued mark and the marks that are never NULL. */
  private Optional<String> facts() {
    Meeting sides = choice.sides;
    String right = sides.right().name();
    if (sides.join().kind() == JoinKind.EXISTENCE) {
      return Optional.of(
          "An existence join's miss is simply FALSE, so a worker needs to know nothing of the others' rows.");
    } else if (sides.markKey() == null) {
      return Optional.empty();
    }
    String how =
        choice.result.plan() instanceof Plan.Join join && join.pooledFacts()
            ? "Each worker sees only part of it, so **all workers pool those two facts**."
            : choice.winner.strategy() == Strategy.APPLY
                ? "So the shards also send back each row for which the test is **NULL**."
                : "Whoever marks a row has **all of it**, and can tell alone.";
    return Optional.of(
        "A miss is NULL if %s holds a NULL, and a NULL key's mark is FALSE only if %s is empty. %s"
            .formatted(right, right, how));
  }
}
