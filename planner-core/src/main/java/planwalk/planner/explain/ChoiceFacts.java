package planwalk.planner.explain;

import static planwalk.planner.outline.Words.number;

import java.util.List;
import java.util.Optional;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.ColumnChart;
import planwalk.planner.walk.Outlook;

/** The decisions of the Choose stage. Each kind has a case in {@link #of}. */
final class ChoiceFacts {
  private final Optional<Measured> measured;

  ChoiceFacts(Optional<Measured> measured) {
    this.measured = measured;
  }

  Facts of(int number, Choice choice) {
    Facts facts =
        new Facts()
            .endLine()
            .words("Choose " + number + ": ")
            .text("title", choice.title())
            .key("node", choice.nodeId())
            .endLine()
            .sentence("why", choice.why())
            .endParagraph();
    return switch (choice) {
      case Choice.Sizes sizes -> facts.each("estimates", sizes.estimates(), this::estimate);
      case Choice.JoinOrder order -> OrderFacts.of(facts, order);
      case Choice.Routing step -> RouteFacts.of(facts, step.routes());
      case Choice.Distribution join -> StrategyFacts.of(facts, join.strategies());
      case Choice.Algorithm join -> algorithm(facts, join);
      case Choice.Budget budget -> budget(facts, budget);
    };
  }

  /** The start of a line about one of several things that were compared. */
  static Facts option(boolean chosen) {
    return new Facts().fact("chosen", chosen, chosen ? "✓ " : "  ");
  }

  private Facts estimate(Choice.SizeEstimate size) {
    return new Facts()
        .key("node", size.nodeId())
        .words("  ")
        .text("label", size.label())
        .words(": ")
        .text("arithmetic", size.arithmetic())
        .words(" → ")
        .count("rows", size.rows(), "row")
        .words(" in ")
        .count("pages", size.pages(), "page")
        .ifPresent(measured, (line, run) -> RunFacts.rows(line, size.nodeId(), "run", run))
        .endLine()
        .words("      ")
        .sentence("assumption", size.grounds().assumption())
        .endParagraph()
        .each("statistics", size.grounds().charts(), ChoiceFacts::statistics);
  }

  private static Facts statistics(ColumnChart chart) {
    int kept = chart.bars().stream().mapToInt(ColumnChart.Bar::kept).sum();
    return new Facts()
        .words("      ")
        .text("column", chart.column())
        .words(": ")
        .text("summary", chart.summary())
        .words(", with a sample of ")
        .count("sampled", chart.sampled(), "row")
        .ifPresent(
            chart.predicate(),
            (line, it) ->
                line.words(". ").text("predicate", it).words(" keeps ").number("kept", kept))
        .key("kind", Words.lower(chart.kind()))
        .each("bars", chart.bars(), bar -> bar(bar, chart))
        .words(".")
        .endLine();
  }

  /** The text has no room for a chart, so only the JSON has its bars. */
  private static Facts bar(ColumnChart.Bar bar, ColumnChart chart) {
    return new Facts()
        .key("covers", bar.covers())
        .key("null", bar.isNull())
        .key("rows", bar.rows())
        .ifPresent(chart.predicate(), (facts, _) -> facts.key("kept", bar.kept()));
  }

  private static Facts algorithm(Facts facts, Choice.Algorithm join) {
    return facts
        .ifPresent(join.pinned(), (it, note) -> it.sentence("pinned", note).endParagraph())
        .words("With B = ")
        .count("buffer_pages", join.bufferPages(), "frame")
        .words(":")
        .endLine()
        .each(
            "candidates",
            join.candidates(),
            candidate ->
                option(candidate.equals(join.winner()))
                    .text("name", candidate.name())
                    .words(": ")
                    .ifPresent(candidate.cost(), (line, cost) -> cost(line, cost).words(". "))
                    .sentence("note", candidate.note())
                    .ifPresent(
                        candidate.remedy(),
                        (line, remedy) ->
                            line.words(" ").sentence("remedy", remedy.words()).words("."))
                    .endLine())
        .part("outlook", outlook(join.outlook()));
  }

  private static Facts budget(Facts facts, Choice.Budget budget) {
    facts
        .text("name", budget.name())
        .words(" with B = ")
        .count("buffer_pages", budget.bufferPages(), "frame")
        .words(": ");
    return cost(facts, budget.cost())
        .ifPresent(
            budget.withResultWritten(),
            (line, pages) ->
                line.words(", or ")
                    .number("with_result_written", pages)
                    .words(" with the result written"))
        .words(".")
        .endLine()
        .part("outlook", outlook(budget.outlook()));
  }

  private static Facts outlook(Outlook outlook) {
    return new Facts()
        .sentence("why", outlook.text())
        .endParagraph()
        .key("fits_from", outlook.fitsFrom())
        .each(
            "cheapest",
            outlook.reigns().size() < 2 ? List.<Outlook.Reign>of() : outlook.reigns(),
            reign -> new Facts().key("name", reign.name()).key("from", reign.from()));
  }

  private static Facts cost(Facts facts, Choice.Cost cost) {
    boolean oneNumber = cost.formula().equals(number(cost.pageIo()));
    return facts
        .text("symbols", cost.symbols())
        .fact("formula", cost.formula(), oneNumber ? "" : " = " + cost.formula())
        .words(" = ")
        .count("page_io", cost.pageIo(), "page I/O")
        .ifPresent(
            cost.work().filter(_ -> cost.cpu().isEmpty()),
            (line, work) ->
                line.words(", and CPU work of ").number("row_work", work.rows()).words(" for ties"))
        .ifPresent(
            cost.cpu(),
            (line, cpu) ->
                line.words(", and CPU worth ")
                    .text("cpu_formula", cpu.formula())
                    .words(" = ")
                    .number("cpu_pages", cpu.pages()));
  }
}
