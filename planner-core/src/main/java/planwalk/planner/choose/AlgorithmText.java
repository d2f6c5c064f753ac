package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.Formula;
import planwalk.planner.cost.HashCost;
import planwalk.planner.cost.Input;
import planwalk.planner.cost.Memory;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Setting;
import planwalk.planner.walk.Choice;

/** Puts the choice of one join's algorithm into words. */
record AlgorithmText(AlgorithmChoice choice) {
  Choice.Algorithm describe() {
    Plan.Join join = choice.join;
    CostChart chart = chart();
    List<Choice.Candidate> candidates = new ArrayList<>();
    choice.ranked.forEach(way -> candidates.add(possible(way, chart)));
    for (JoinAlgorithm algorithm : AlgorithmChoice.SAFEST_FIRST) {
      choice.ways.obstacle(algorithm).ifPresent(why -> candidates.add(impossible(algorithm, why)));
    }
    return new Choice.Algorithm(
        "How should %s and %s be joined?".formatted(name(Side.LEFT), name(Side.RIGHT)),
        why() + choice.sizer.shareNote(join),
        join.id(),
        join.conditionSpan(),
        choice.sizer.describe(join.left()),
        choice.sizer.describe(join.right()),
        choice.memory.frames(),
        List.copyOf(candidates),
        candidates.get(choice.ranked.indexOf(choice.winner)),
        pinned(),
        chart.outlook());
  }

  /** Nothing spills once a hash table, or the one block of a loop, holds a whole side. */
  private CostChart chart() {
    Way smallest =
        Stream.of(JoinAlgorithm.HASH, JoinAlgorithm.BLOCK_NESTED_LOOP)
            .flatMap(algorithm -> choice.ways.of(algorithm).stream())
            .min(Comparator.comparingDouble(AlgorithmText::pagesHeld))
            .orElseThrow();
    boolean keysOnly = pagesHeld(smallest) < smallest.cost().held().pages();
    return new CostChart(
        choice.memory,
        Memory.framesToHold(pagesHeld(smallest)),
        (keysOnly ? "each key of " : "") + name(smallest.held()),
        memory -> title(choice.rankedWith(memory).getFirst()));
  }

  private static double pagesHeld(Way way) {
    return way.cost() instanceof HashCost hash ? hash.buildPages() : way.cost().held().pages();
  }

  private Choice.Candidate possible(Way way, CostChart chart) {
    Choice.Cost cost =
        chart.describe(
            way.cost(),
            Optional.of(way.cost().rowWork()),
            choice.cpu(way),
            memory -> choice.pageIoWith(way.algorithm(), memory));
    String story = story(way);
    // A table's name keeps its case, even at the start of a sentence.
    boolean namesFirst = story.startsWith(name(Side.LEFT)) || story.startsWith(name(Side.RIGHT));
    String note =
        (namesFirst ? story : Words.capitalised(story))
            + "."
            + Input.explainFiltered(choice.pageIo(way));
    Side sideM = way.cost().holdsM(choice.memory) ? way.held() : way.held().other();
    return new Choice.Candidate(
        way.algorithm(), title(way), way.held(), sideM, Optional.of(cost), note, Optional.empty());
  }

  private static Choice.Candidate impossible(JoinAlgorithm algorithm, Obstacle obstacle) {
    String title = AlgorithmNames.of(algorithm).title();
    String note = "Not possible: " + obstacle.why() + ".";
    return new Choice.Candidate(
        algorithm,
        title,
        Side.RIGHT,
        Side.RIGHT,
        Optional.empty(),
        note,
        Optional.of(obstacle.remedy()));
  }

  private String story(Way way) {
    return new CostStory(choice.memory).of(way.cost(), name(way.held()), name(way.held().other()));
  }

  private String why() {
    Way winner = choice.winner;
    if (choice.isForOrder) {
      Way cheapest = choice.ranked.getFirst();
      return "**%s** is taken because it leaves the rows **sorted by %s**, which saves more later. For this join alone %s would win, with %s."
          .formatted(
              title(winner),
              ExprText.of(winner.terms().keys().getFirst().left()),
              phrase(cheapest),
              pages(cheapest) < pages(winner)
                  ? Words.count(pages(cheapest), "page") + " against " + Words.number(pages(winner))
                  : "less work on each row");
    }
    if (!winner.equals(choice.ranked.getFirst())) {
      return "**%s** is pinned: %s.".formatted(title(winner), story(winner));
    }
    Way loser = rival();
    if (pages(loser) < pages(winner)) {
      return "**%s** wins because **CPU** counts: %s. %s moves fewer pages, but with CPU it costs %s against %s."
          .formatted(title(winner), story(winner), title(loser), withCpu(loser), withCpu(winner));
    }
    if (pages(loser) == pages(winner)) {
      return "**%s** ties with %s at %s, and is taken because %s: %s."
          .formatted(
              title(winner),
              phrase(loser),
              Words.count(pages(winner), "page"),
              edge(winner, loser),
              story(winner));
    }
    return "**%s** wins: %s. %s would move %s, not %s."
        .formatted(
            title(winner),
            story(winner),
            title(loser),
            Words.count(pages(loser), "page"),
            Words.number(pages(winner)));
  }

  /** The loser that a reader would ask about: one that pages alone do not rule out, or the next. */
  private Way rival() {
    return choice.ranked.stream()
        .skip(1)
        .filter(way -> pages(way) <= pages(choice.winner))
        .min(Comparator.comparingLong(this::pages))
        .orElse(choice.ranked.get(1));
  }

  /** Page I/O and CPU, such as "22 + 158". */
  private String withCpu(Way way) {
    return Words.number(pages(way))
        + " + "
        + Words.number(choice.cpu(way).map(Formula::rounded).orElse(0L));
  }

  /** What puts one way ahead of another that moves no more pages. */
  private String edge(Way ahead, Way behind) {
    if (ahead.cost().rowWork().value() < behind.cost().rowWork().value()) {
      return "it does less work on each row";
    }
    return choice.pageIo(ahead).value() < choice.pageIo(behind).value()
        ? "it is cheaper before rounding"
        : "it suffers less if the estimates are too low";
  }

  private long pages(Way way) {
    return choice.pageIo(way).rounded();
  }

  private Optional<String> pinned() {
    Optional<String> side =
        choice.pins.held().map(pin -> "A hint holds %s.".formatted(name(pin.value())));
    return Stream.concat(choice.pin().map(this::pinned).stream(), side.stream())
        .reduce((first, second) -> first + " " + second);
  }

  private String pinned(JoinAlgorithm pin) {
    Way winner = choice.winner;
    Way cheapest = choice.ranked.getFirst();
    String setting = "join_strategy = " + choice.settings.show(Setting.JOIN_STRATEGY);
    boolean isHinted = choice.pins.algorithm().isPresent() || choice.pins.preferred().isPresent();
    String asker = isHinted ? "A hint" : setting;
    String asks = asker + " pins " + AlgorithmNames.of(pin).phrase();
    Optional<String> obstacle = choice.ways.obstacle(pin).map(Obstacle::why);
    if (obstacle.isPresent()) {
      return "%s, which cannot run this join: %s. %s runs instead."
          .formatted(asks, obstacle.get(), Words.capitalised(phrase(winner)));
    }
    if (winner.equals(cheapest)) {
      return asks + ", which would have won anyway.";
    }
    if (pages(cheapest) == pages(winner)) {
      return "%s. %s ties with it at %s, and would have been taken because %s."
          .formatted(
              asks,
              Words.capitalised(phrase(cheapest)),
              Words.count(pages(winner), "page"),
              edge(cheapest, winner));
    }
    String margin =
        pages(cheapest) < pages(winner)
            ? "%s moved against %s"
                .formatted(Words.count(pages(cheapest), "page"), Words.number(pages(winner)))
            : "more pages but less CPU: %s against %s"
                .formatted(withCpu(cheapest), withCpu(winner));
    return "%s. %s would have won, with %s."
        .formatted(asks, Words.capitalised(phrase(cheapest)), margin);
  }

  private String name(Side side) {
    return PlanText.rowsName(choice.join.input(side));
  }

  private static String title(Way way) {
    return AlgorithmNames.of(way.algorithm()).title();
  }

  private static String phrase(Way way) {
    return AlgorithmNames.of(way.algorithm()).phrase();
  }
}
