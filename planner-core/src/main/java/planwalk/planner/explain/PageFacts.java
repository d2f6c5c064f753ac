package planwalk.planner.explain;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

/** Each join's, sort's and grouping's formula, beside the pages that the run counted for it. */
final class PageFacts {
  private record Line(PhysicalPlan node, Outline shown, Choice.Prediction prediction) {}

  private final Measured run;
  private final NodePages pages;

  private PageFacts(Planning planning, Measured run) {
    this.run = run;
    this.pages = new NodePages(planning.physical(), run.counters(), run.options());
  }

  static void add(Facts facts, Planning planning, Measured run) {
    new PageFacts(planning, run).addTo(facts, planning);
  }

  private void addTo(Facts facts, Planning planning) {
    List<Line> lines = lines(planning);
    if (!lines.isEmpty()) {
      facts.gap().words("Page I/O, with each operator's inputs counted as read").endLine();
    }
    facts.each("page_io", lines, this::tell);
  }

  private List<Line> lines(Planning planning) {
    Map<Integer, Outline> shown =
        planning
            .outline()
            .nodes()
            .collect(Collectors.toMap(Outline::id, Function.identity(), (first, _) -> first));
    return NodePages.inputsFirst(planning.physical())
        .filter(node -> run.counters().runsByNode().containsKey(node.id()))
        .flatMap(
            node ->
                Choice.prediction(planning.choices(), node.id()).stream()
                    .flatMap(
                        prediction ->
                            Stream.ofNullable(shown.get(node.id()))
                                .map(outline -> new Line(node, outline, prediction))))
        .toList();
  }

  private Facts tell(Line line) {
    Choice.Prediction prediction = line.prediction();
    long runs = run.runs(line.node().id());
    Facts facts =
        formula(
            heading(line.shown()), prediction.symbols(), prediction.formula(), prediction.pageIo());
    List<Long> byWorker = pages.byWorker(line.node());
    boolean onOne = byWorker.size() == 1 || run.askedOfOne().contains(line.node().id());
    String where = onOne ? " on one worker" : " on each worker";
    String scope = (runs > 1 ? " for one run" : "") + (byWorker.isEmpty() ? "" : where);
    facts
        .words(" predicted" + scope + ", ")
        .words(byWorker.size() > 1 ? sum(byWorker) + " = " : "")
        .number("measured", pages.of(line.node()))
        .words(" measured")
        .fact("runs", runs, runs > 1 ? " in " + Words.count(runs, "run") : "");
    return (byWorker.isEmpty() ? facts : facts.key("by_worker", byWorker)).endLine();
  }

  static String sum(List<Long> terms) {
    return terms.stream().map(Words::number).collect(Collectors.joining(" + "));
  }

  /** A line that names a node, and the indent for its figures. */
  static Facts heading(Outline node) {
    return new Facts()
        .key("node", node.id())
        .words("  ")
        .text("label", (node.heading() + "  " + node.detail()).strip())
        .endLine()
        .words("    ");
  }

  /** Such as "M + N = 6 + 8 = 14". */
  private static Facts formula(Facts facts, String symbols, String formula, long pageIo) {
    return facts
        .text("symbols", symbols)
        .fact("formula", formula, formula.equals(Words.number(pageIo)) ? "" : " = " + formula)
        .words(" = ")
        .number("predicted", pageIo);
  }
}
