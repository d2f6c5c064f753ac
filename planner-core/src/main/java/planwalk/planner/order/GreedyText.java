package planwalk.planner.order;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.logical.Plan;
import planwalk.planner.order.GreedyOrder.Round;
import planwalk.planner.order.OrderText.Stretch;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Kept;
import planwalk.planner.walk.JoinSearch.Level;
import planwalk.planner.walk.JoinSearch.Pairing;

/** Tells why the search turned greedy, and which join it took at each turn. */
record GreedyText(OrderText text, GreedyOrder order) {
  List<Choice.JoinOrder> describe(Plan plan) {
    List<Level> levels = new ArrayList<>();
    for (Round round : order.rounds) {
      Part taken = round.ranked().getFirst();
      Kept kept =
          new Kept(
              text.tables(taken.relations),
              text.rows(taken),
              pairing(taken),
              round.ranked().stream().skip(1).map(this::pairing).toList(),
              round.options() - 1,
              "",
              true);
      levels.add(new Level("Join " + (levels.size() + 1), List.of(kept), 1, round.options()));
    }
    String verdict =
        "This order was found **greedily**, in %d turns that never look back, so a cheaper one may exist."
            .formatted(levels.size());
    return text.moments(
        plan,
        JoinSearch.Method.GREEDY,
        levels,
        it -> it.from() == 0 ? "Which join goes first?" : "Which join goes next?",
        this::why,
        verdict);
  }

  private Pairing pairing(Part part) {
    Estimate estimate = text.estimator.of(part.plan);
    return new Pairing(text.split(part), estimate.arithmetic().get(), estimate.wholeRows());
  }

  private String why(Stretch stretch) {
    if (stretch.to() > stretch.from() + 1) {
      return "The next **%d joins** are picked in the same way, each for having the smallest result."
          .formatted(stretch.to() - stretch.from());
    }
    List<Part> ranked = order.rounds.get(stretch.from()).ranked();
    String lead =
        stretch.from() == 0
            ? "There are over %s joins to try, so the search is **greedy**: the smallest result always goes next. "
                .formatted(Words.number(Splits.MOST))
            : "";
    String place =
        stretch.from() == 0 ? "first" : stretch.to() == order.rounds.size() ? "last" : "next";
    return "%s**%s** is %s, with about %s%s."
        .formatted(
            lead,
            text.split(ranked.getFirst()),
            place,
            Words.count(text.rows(ranked.getFirst()), "row"),
            ranked.size() == 1 ? "" : against(ranked.get(0), ranked.get(1)));
  }

  private String against(Part taken, Part rival) {
    Estimate ours = text.estimator.of(taken.plan);
    Estimate theirs = text.estimator.of(rival.plan);
    if (ours.wholeRows() != theirs.wholeRows()) {
      return ", against %s for %s".formatted(Words.number(theirs.wholeRows()), text.split(rival));
    }
    String edge = ours.rows() < theirs.rows() ? "is larger before rounding" : "was tried later";
    return ", in a tie with %s, which %s".formatted(text.split(rival), edge);
  }
}
