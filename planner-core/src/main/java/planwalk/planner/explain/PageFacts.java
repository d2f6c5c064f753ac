package planwalk.planner.explain;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Counters;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

/** Each join's, sort's and grouping's formula, beside the pages that the run counted for it. */
final class PageFacts {
  private record Line(PhysicalPlan node, Outline shown, Choice.Prediction prediction) {}

  private final Counters counters;
  private final RunOptions options;
  private final Map<Integer, PhysicalPlan> definitions = new HashMap<>();

  private PageFacts(Measured run) {
    this.counters = run.counters();
    this.options = run.options();
  }

  static void add(Facts facts, Planning planning, Measured run) {
    new PageFacts(run).addTo(facts, planning);
  }

  private void addTo(Facts facts, Planning planning) {
    inputsFirst(planning.physical())
        .forEach(
            node -> {
              if (node instanceof PhysicalPlan.Share share) {
                definitions.put(share.key(), share.definition());
              } else if (node instanceof PhysicalPlan.Recursive recursive) {
                definitions.put(recursive.key(), recursive);
              }
            });
    // The formulas are those of one machine, which moves other pages than several workers do.
    List<Line> lines = counters.byTask().isEmpty() ? lines(planning) : List.of();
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
    return inputsFirst(planning.physical())
        .filter(node -> counters.runsByNode().containsKey(node.id()))
        .flatMap(
            node ->
                Choice.prediction(planning.choices(), node.id()).stream()
                    .flatMap(
                        prediction ->
                            Stream.ofNullable(shown.get(node.id()))
                                .map(outline -> new Line(node, outline, prediction))))
        .toList();
  }

  private static Stream<PhysicalPlan> inputsFirst(PhysicalPlan node) {
    return Stream.concat(node.inputs().stream().flatMap(PageFacts::inputsFirst), Stream.of(node));
  }

  private Facts tell(Line line) {
    Choice.Prediction prediction = line.prediction();
    long runs = counters.runsByNode().getOrDefault(line.node().id(), 1L);
    Facts facts =
        new Facts()
            .key("node", line.node().id())
            .words("  ")
            .text("label", (line.shown().heading() + "  " + line.shown().detail()).strip())
            .endLine()
            .words("    ");
    return formula(facts, prediction.symbols(), prediction.formula(), prediction.pageIo())
        .words(" predicted" + (runs > 1 ? " for one run, " : ", "))
        .number("measured", measured(line.node()))
        .words(" measured")
        .fact("runs", runs, runs > 1 ? " in " + Words.count(runs, "run") : "")
        .endLine();
  }

  /** Such as "M + N = 6 + 8 = 14". */
  private static Facts formula(Facts facts, String symbols, String formula, long pageIo) {
    return facts
        .text("symbols", symbols)
        .fact("formula", formula, formula.equals(Words.number(pageIo)) ? "" : " = " + formula)
        .words(" = ")
        .number("predicted", pageIo);
  }

  /** Counted as a {@link Choice.Prediction} is. */
  private long measured(PhysicalPlan node) {
    List<PhysicalPlan> read =
        node instanceof PhysicalPlan.Join join
                && join.method() instanceof JoinMethod.IndexNestedLoop
            ? List.of(join.input(join.held()))
            : node.inputs();
    return ownPages(node) + read.stream().mapToLong(this::pagesRead).sum();
  }

  private long ownPages(PhysicalPlan node) {
    return counters.pagesByNode().getOrDefault(node.id(), 0L);
  }

  /** The pages read of an input's table, or else those that its rows fill. */
  private long pagesRead(PhysicalPlan input) {
    return source(input) instanceof PhysicalPlan.Scan scan
        ? ownPages(scan)
        : options.pagesFor(rows(input));
  }

  private static PhysicalPlan source(PhysicalPlan node) {
    return switch (node) {
      case PhysicalPlan.Filter _,
          PhysicalPlan.Project _,
          PhysicalPlan.Limit _,
          PhysicalPlan.Share _ ->
          source(node.inputs().getLast());
      default -> node;
    };
  }

  /** A node that only lowering made is not counted, and hands on the rows of another. */
  private long rows(PhysicalPlan node) {
    if (node.id() >= 0) {
      return counters.rowsByNode().getOrDefault(node.id(), 0L);
    }
    return rows(
        node instanceof PhysicalPlan.SharedScan scan
            ? requireNonNull(definitions.get(scan.key()))
            : node.inputs().getLast());
  }
}
