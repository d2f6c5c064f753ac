package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.Input;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;

/** Puts the choice of one join's algorithm into words. */
record AlgorithmText(AlgorithmChoice choice) {
  Choice.Algorithm describe() {
    Plan.Join join = choice.join;
    CostChart chart = new CostChart(choice.memory, choice.winner.cost().held().pages());
    List<Choice.Candidate> candidates = new ArrayList<>();
    choice.ranked.forEach(way -> candidates.add(possible(way, chart)));
    for (JoinAlgorithm algorithm : AlgorithmChoice.SAFEST_FIRST) {
      choice.ways.obstacle(algorithm).ifPresent(why -> candidates.add(impossible(algorithm, why)));
    }
    return new Choice.Algorithm(
        "How should %s and %s be joined?".formatted(name(Side.LEFT), name(Side.RIGHT)),
        why(),
        join.id(),
        join.condition().span().isKnown() ? join.condition().span() : join.span(),
        choice.sizer.describe(join.left()),
        choice.sizer.describe(join.right()),
        choice.memory.frames(),
        List.copyOf(candidates),
        candidates.get(choice.ranked.indexOf(choice.winner)),
        choice.pin().map(this::pinned));
  }

  private Choice.Candidate possible(Way way, CostChart chart) {
    Choice.Cost cost = chart.describe(way.cost(), choice.cpu(way));
    String story = story(way);
    // A table's name keeps its case, even at the start of a sentence.
    boolean namesFirst = story.startsWith(name(Side.LEFT)) || story.startsWith(name(Side.RIGHT));
    String note =
        (namesFirst ? story : capitalised(story)) + "." + Input.explainFiltered(choice.pageIo(way));
    return new Choice.Candidate(
        way.algorithm(), title(way), way.held(), way.held(), Optional.of(cost), note);
  }

  private static Choice.Candidate impossible(JoinAlgorithm algorithm, String obstacle) {
    String title = AlgorithmNames.of(algorithm).title();
    String note = "Not possible: " + obstacle + ".";
    return new Choice.Candidate(algorithm, title, Side.RIGHT, Side.RIGHT, Optional.empty(), note);
  }

  private String story(Way way) {
    return new CostStory(choice.memory).of(way.cost(), name(way.held()), name(way.held().other()));
  }

  private String why() {
    Way winner = choice.winner;
    if (!winner.equals(choice.ranked.getFirst())) {
      return "**%s** is pinned: %s.".formatted(title(winner), story(winner));
    }
    Way loser = choice.ranked.get(1);
    long theirs = choice.pageIo(loser).rounded();
    long ours = choice.pageIo(winner).rounded();
    String margin =
        theirs > ours
            ? "would move %s, not %s".formatted(Words.count(theirs, "page"), Words.number(ours))
            : loser.cost().rowWork().value() > winner.cost().rowWork().value()
                ? "would do more work on each row"
                : "would cost the same";
    return "**%s** wins: %s. %s %s.".formatted(title(winner), story(winner), title(loser), margin);
  }

  private String pinned(JoinAlgorithm pin) {
    Way winner = choice.winner;
    Way cheapest = choice.ranked.getFirst();
    String asks = "join_strategy pins " + AlgorithmNames.of(pin).phrase();
    Optional<String> obstacle = choice.ways.obstacle(pin);
    if (obstacle.isPresent()) {
      return "%s, which cannot run this join: %s. %s runs instead."
          .formatted(asks, obstacle.get(), capitalised(phrase(winner)));
    }
    if (winner.equals(cheapest)) {
      return asks + ", which would have won anyway.";
    }
    long theirs = choice.pageIo(cheapest).rounded();
    long ours = choice.pageIo(winner).rounded();
    String margin =
        theirs < ours
            ? "%s moved against %s".formatted(Words.count(theirs, "page"), Words.number(ours))
            : "less work on each row";
    return "%s. %s would have won, with %s.".formatted(asks, capitalised(phrase(cheapest)), margin);
  }

  private String name(Side side) {
    return PlanText.name(side == Side.LEFT ? choice.join.left() : choice.join.right());
  }

  private static String title(Way way) {
    return AlgorithmNames.of(way.algorithm()).title();
  }

  private static String phrase(Way way) {
    return AlgorithmNames.of(way.algorithm()).phrase();
  }

  private static String capitalised(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
