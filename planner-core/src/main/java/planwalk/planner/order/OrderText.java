package planwalk.planner.order;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.cost.Price;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Plan;
import planwalk.planner.order.CheapestOrder.Entry;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.JoinOrder.Search;

/** Puts the order of some joins into words, if there was more than one to choose from. */
record OrderText(Parts parts, Estimator estimator) {
  private static final int RIVALS_SHOWN = 5;
  private static final int MOST_JOINS_SPELLED_OUT = 2;

  Optional<Choice.JoinOrder> describe(CheapestOrder order, int priced) {
    return describe(
        Search.CHEAPEST,
        order.rounds().stream().map(it -> round(it.getFirst().part(), it, this::byPrice)).toList(),
        _ ->
            "Each set of tables keeps its cheapest plan, made from those of smaller sets. Of %s tried, %s."
                .formatted(Words.count(priced, "join"), verdict(order.rounds().getLast())));
  }

  private static String verdict(List<Entry> ranked) {
    Price ours = ranked.getFirst().total();
    long pages = Math.round(ours.pages());
    String winner = label(ranked.getFirst().part());
    String wins = "**%s** wins, at %s".formatted(winner, Words.count(pages, "page"));
    if (ranked.size() == 1) {
      return wins;
    }
    Price theirs = ranked.get(1).total();
    if (Math.round(theirs.pages()) != pages) {
      return wins + " against " + Words.number(Math.round(theirs.pages()));
    }
    String edge =
        ours.pages() < theirs.pages()
            ? "it is cheaper before rounding"
            : ours.rowWork() < theirs.rowWork()
                ? "it does less work on rows"
                : "it was tried first";
    return "the best tie at %s, and **%s** is taken because %s"
        .formatted(Words.count(pages, "page"), winner, edge);
  }

  Optional<Choice.JoinOrder> describe(GreedyOrder order, boolean hadTooMany) {
    String reason =
        hadTooMany
            ? "There are over " + Words.number(Splits.MOST) + " joins to try"
            : "No order avoids a cross join";
    return describe(
        Search.GREEDY,
        order.rounds.stream().map(it -> round(it.getFirst(), it, this::byRows)).toList(),
        rounds -> {
          List<Choice.Pairing> first = rounds.getFirst().pairings();
          String rival = first.size() == 1 ? "" : against(order.rounds.getFirst());
          return "%s, so the search is greedy: the smallest result always goes next. **%s** is first, with about %s%s."
              .formatted(
                  reason,
                  first.getFirst().label(),
                  Words.count(first.getFirst().amount(), "row"),
                  rival);
        });
  }

  private Optional<Choice.JoinOrder> describe(
      Search search, List<Choice.Round> rounds, Function<List<Choice.Round>, String> why) {
    if (rounds.stream().allMatch(round -> round.pairings().size() == 1)) {
      return Optional.empty();
    }
    String title = "In which order should the %d joins be done?".formatted(rounds.size());
    Choice.Round top = rounds.getLast();
    return Optional.of(
        new Choice.JoinOrder(title, why.apply(rounds), top.nodeId(), top.span(), search, rounds));
  }

  private String against(List<Part> ranked) {
    Estimate ours = estimator.of(ranked.getFirst().plan);
    Estimate theirs = estimator.of(ranked.get(1).plan);
    String rival = label(ranked.get(1));
    if (ours.wholeRows() != theirs.wholeRows()) {
      return ", against %s for %s".formatted(Words.number(theirs.wholeRows()), rival);
    }
    String edge = ours.rows() < theirs.rows() ? "is larger before rounding" : "was tried later";
    return ", in a tie with %s, which %s".formatted(rival, edge);
  }

  private <T> Choice.Round round(Part taken, List<T> ranked, Function<T, Choice.Pairing> describe) {
    Plan join = parts.finished(taken);
    return new Choice.Round(
        join.id(), join.span(), ranked.stream().limit(RIVALS_SHOWN).map(describe).toList());
  }

  private Choice.Pairing byRows(Part part) {
    Estimate estimate = estimator.of(part.plan);
    return new Choice.Pairing(label(part), estimate.arithmetic().get(), estimate.wholeRows());
  }

  private Choice.Pairing byPrice(Entry entry) {
    Stream<Price> before =
        entry.inputs().stream().filter(input -> !input.inputs().isEmpty()).map(Entry::total);
    List<Long> terms =
        Stream.concat(before, Stream.of(entry.lastJoin()))
            .map(it -> Math.round(it.pages()))
            .toList();
    String sum = terms.stream().map(Words::number).collect(Collectors.joining(" + "));
    return new Choice.Pairing(
        label(entry.part()), sum + " for this join", Math.round(entry.total().pages()));
  }

  private static String label(Part part) {
    Plan.Join join = part.join();
    String left = operand(part.inputs.getFirst());
    return join.kind() == JoinKind.INNER
        ? left + " ⋈ " + operand(part.inputs.getLast())
        : String.join(" ", left, PlanText.of(join.kind()), bracketed(PlanText.name(join.right())));
  }

  /** A small operand shows its own order, and a larger one only its tables. */
  private static String operand(Part part) {
    return part.inputs.isEmpty() || joins(part) > MOST_JOINS_SPELLED_OUT
        ? bracketed(PlanText.name(part.plan))
        : "(" + label(part) + ")";
  }

  private static int joins(Part part) {
    return part.inputs.isEmpty() ? 0 : 1 + part.inputs.stream().mapToInt(OrderText::joins).sum();
  }

  private static String bracketed(String name) {
    return name.contains("⋈") ? "(" + name + ")" : name;
  }
}
