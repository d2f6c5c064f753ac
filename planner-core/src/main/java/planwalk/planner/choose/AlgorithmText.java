package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.planner.choose.AlgorithmChoice.Way;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;

/** Puts the choice of one join's algorithm into words, and charts its costs. */
record AlgorithmText(AlgorithmChoice choice) {
  private static final int CHART_POINTS = 24;
  private static final int SHORTEST_CHART = 10;

  static String name(JoinAlgorithm algorithm) {
    return switch (algorithm) {
      case HASH -> "Hash join";
      case BLOCK_NESTED_LOOP -> "Block nested loop";
      case NESTED_LOOP -> "Simple nested loop";
      case INDEX_NESTED_LOOP -> "Index nested loop";
      case SORT_MERGE -> "Sort-merge";
      case GRACE_HASH -> "Grace hash";
    };
  }

  Choice.Algorithm describe() {
    SortedSet<Integer> chart = chartFrames();
    List<Choice.Candidate> candidates = new ArrayList<>();
    choice.ways.forEach(way -> candidates.add(candidate(way, chart)));
    Choice.Candidate winner = candidates.get(choice.ways.indexOf(choice.winner));
    if (choice.terms().keys().isEmpty()) {
      JoinAlgorithm hash = JoinAlgorithm.HASH;
      String note = "Not possible: there is no equality to hash on.";
      candidates.add(new Choice.Candidate(hash, name(hash), Side.RIGHT, Optional.empty(), note));
    }
    return new Choice.Algorithm(
        "How should %s and %s be joined?".formatted(name(Side.LEFT), name(Side.RIGHT)),
        why(),
        choice.join.id(),
        choice.join.condition().span().isKnown()
            ? choice.join.condition().span()
            : choice.join.span(),
        input(Side.LEFT),
        input(Side.RIGHT),
        choice.winner.cost().frames(),
        List.copyOf(candidates),
        winner,
        pinned());
  }

  private Choice.Candidate candidate(Way way, SortedSet<Integer> chart) {
    Formula io = way.cost().pageIo();
    List<Choice.Point> points =
        chart.stream()
            .map(b -> new Choice.Point(b, Math.round(way.cost().withFrames(b).pageIo().value())))
            .toList();
    Optional<Choice.Cpu> cpu =
        choice.cpu(way).map(it -> new Choice.Cpu(it.numbers(), Math.round(it.value())));
    Choice.Cost cost =
        new Choice.Cost(io.symbols(), io.numbers(), Math.round(io.value()), cpu, points);
    String story = story(way);
    String note = Character.toUpperCase(story.charAt(0)) + story.substring(1) + ".";
    return new Choice.Candidate(
        way.algorithm(), name(way.algorithm()), way.held(), Optional.of(cost), note);
  }

  /** From 3 frames to just past where the held side fits: every value, or else a spread. */
  private SortedSet<Integer> chartFrames() {
    JoinCost cost = choice.winner.cost();
    int first = RunOptions.INPUT_AND_OUTPUT_FRAMES + 1;
    double last =
        Math.max(Math.max(SHORTEST_CHART, cost.held().pages() + first + 1), cost.frames());
    SortedSet<Integer> frames = new TreeSet<>(List.of(cost.frames()));
    for (int i = 0; i < CHART_POINTS; i++) {
      double spread = first * Math.pow(last / first, i / (CHART_POINTS - 1.0));
      frames.add((int) Math.min(last, Math.max(first + i, Math.rint(spread))));
    }
    return frames;
  }

  private String story(Way way) {
    JoinCost cost = way.cost();
    String held = "the " + Words.count(cost.held().pages(), "page") + " of " + name(way.held());
    String streamed = name(way.held().other());
    if (cost.fits()) {
      String fit = held + (cost.held().pages() == 1 ? " fits" : " fit") + " in memory, ";
      return switch (way.algorithm()) {
        case HASH -> fit + "and each row of " + streamed + " looks up its key";
        case BLOCK_NESTED_LOOP -> fit + "and each row of " + streamed + " meets every row there";
        default -> held + " meet " + streamed; // TODO
      };
    }
    return switch (way.algorithm()) {
      case HASH ->
          "%s do not fit in %s, so both sides are split %s ways, written out and read back%s"
              .formatted(
                  held,
                  Words.count(cost.room(), "frame"),
                  Words.number(cost.fanOut()),
                  cost.partitionPasses() == 1
                      ? ""
                      : ", " + times(cost.partitionPasses()) + " over");
      case BLOCK_NESTED_LOOP ->
          "%s make %s, so %s is %sread %s"
              .formatted(
                  held,
                  Words.count(cost.blocks().value(), "block"),
                  streamed,
                  cost.storesInner() ? "written out and then " : "",
                  times(cost.blocks().value()));
      default -> held + " meet " + streamed; // TODO
    };
  }

  private String why() {
    Way winner = choice.winner;
    String name = "**" + name(winner.algorithm()) + "**";
    if (choice.ways.size() == 1) {
      return name + " is the only way, as there is no equality to hash on: " + story(winner) + ".";
    }
    if (!winner.equals(choice.ways.getFirst())) {
      return name + " is pinned: " + story(winner) + ".";
    }
    Way loser = choice.ways.get(1);
    double theirs = loser.cost().pageIo().value();
    double ours = winner.cost().pageIo().value();
    String margin =
        theirs > ours
            ? "would move %s pages, not %s".formatted(Words.number(theirs), Words.number(ours))
            : "would do more work on each row";
    return "%s wins: %s. %s %s.".formatted(name, story(winner), name(loser.algorithm()), margin);
  }

  private Optional<String> pinned() {
    Way cheapest = choice.ways.getFirst();
    return choice
        .pin()
        .map(
            pin -> {
              String asks = "join_strategy pins the " + lowerCase(pin);
              if (pin != choice.algorithm()) {
                return asks + ", which cannot run this join.";
              }
              return pin == cheapest.algorithm()
                  ? asks + ", which would have won anyway."
                  : "%s. The %s would have won, with %s pages moved against %s."
                      .formatted(
                          asks,
                          lowerCase(cheapest.algorithm()),
                          Words.number(cheapest.cost().pageIo().value()),
                          Words.number(choice.winner.cost().pageIo().value()));
            });
  }

  private Choice.Input input(Side side) {
    JoinCost.Input size = choice.input(side);
    return new Choice.Input(plan(side).id(), name(side), (long) size.rows(), (long) size.pages());
  }

  private String name(Side side) {
    return PlanText.name(plan(side));
  }

  private Plan plan(Side side) {
    return side == Side.LEFT ? choice.join.left() : choice.join.right();
  }

  private static String lowerCase(JoinAlgorithm algorithm) {
    return name(algorithm).toLowerCase(Locale.ROOT);
  }

  private static String times(double count) {
    return count == 2 ? "twice" : Words.number(count) + " times";
  }
}
