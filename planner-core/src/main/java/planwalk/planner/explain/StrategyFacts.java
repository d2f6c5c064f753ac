package planwalk.planner.explain;

import planwalk.planner.outline.Words;
import planwalk.planner.walk.Strategies;

/** The strategies that could bring a join's sides together. */
final class StrategyFacts {
  private StrategyFacts() {}

  static Facts of(Facts facts, Strategies join) {
    return facts
        .ifPresent(join.pinned(), (it, note) -> it.sentence("pinned", note).endParagraph())
        .ifPresent(join.facts(), (it, note) -> it.sentence("facts", note).endParagraph())
        .words("With W = ")
        .count("workers", join.workers(), "worker")
        .words(", L = ")
        .count("left_rows", join.left().rows(), "row")
        .words(" and R = ")
        .count("right_rows", join.right().rows(), "row")
        .words(":")
        .endLine()
        .each("candidates", join.candidates(), it -> candidate(it, it.equals(join.winner())))
        .ifPresent(join.chart(), (it, chart) -> it.part("chart", chart(chart)));
  }

  private static Facts candidate(Strategies.Candidate candidate, boolean chosen) {
    return ChoiceFacts.option(chosen)
        .key("strategy", Words.lower(candidate.strategy()))
        .text("name", candidate.strategy().title())
        .words(": ")
        .ifPresent(candidate.cost(), (line, cost) -> cost(line, cost).words(". "))
        .sentence("note", candidate.note())
        .endLine();
  }

  private static Facts cost(Facts line, Strategies.Cost cost) {
    return amount(line, "", cost.rows())
        .count("rows_moved", cost.rows().value(), "row")
        .ifPresent(
            cost.roundTrips(),
            (it, trips) ->
                amount(it.words(", in "), "round_trip_", trips)
                    .count("round_trips", trips.value(), "round trip"));
  }

  /** The steps of the arithmetic, leaving out of the text those that only repeat the answer. */
  static Facts amount(Facts line, String prefix, Strategies.Amount amount) {
    String answer = Words.number(amount.value());
    return line.fact(
            prefix + "symbols",
            amount.symbols(),
            amount.symbols().equals(answer) ? "" : amount.symbols() + " = ")
        .fact(
            prefix + "formula",
            amount.formula(),
            amount.formula().equals(answer) ? "" : amount.formula() + " = ");
  }

  private static Facts chart(Strategies.Chart chart) {
    String growing = chart.growing().name();
    return new Facts()
        .key("growing", growing)
        .ifPresent(
            chart.breakEven(),
            (line, rows) ->
                line.words("Broadcast is cheapest while " + growing + " has at most ")
                    .count("break_even", rows, "row")
                    .words(".")
                    .endLine())
        .each(
            "lines",
            chart.lines(),
            line ->
                new Facts()
                    .key("strategy", Words.lower(line.strategy()))
                    .each(
                        "points",
                        line.points(),
                        point ->
                            new Facts().key("size", point.size()).key("total", point.total())));
  }
}
