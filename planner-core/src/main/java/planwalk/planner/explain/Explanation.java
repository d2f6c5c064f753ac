package planwalk.planner.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.planner.findings.Finding;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** The parts of an explanation, in their order. */
public final class Explanation {
  private Explanation() {}

  public static Facts of(Planning planning, boolean withSteps, Optional<Measured> measured) {
    Facts facts = new Facts();
    if (withSteps) {
      List<RewriteStep> steps = planning.steps();
      List<Choice> choices = planning.choices();
      ChoiceFacts choiceFacts = new ChoiceFacts(measured);
      facts
          .words("As written")
          .endLine()
          .part("as_written", TreeFacts.of(planning.asWritten(), (_, _) -> {}))
          .each("steps", places(steps), i -> step(i + 1, steps.get(i)))
          .each("choices", places(choices), i -> choiceFacts.of(i + 1, choices.get(i)))
          .gap()
          .words("Plan")
          .endLine();
    }
    return facts
        .part(
            "plan",
            TreeFacts.of(
                planning.outline(),
                (line, node) -> measured.ifPresent(run -> RunFacts.rows(line, node, run))))
        .paragraphs("pinned", pins(planning))
        .paragraphs("skipped_sorts", planning.skippedSorts())
        .ifPresent(measured, (it, run) -> PageFacts.add(it, planning, run))
        .ifPresent(measured, (it, run) -> SavingFacts.add(it, planning.outline(), run))
        .ifPresent(measured, (it, run) -> TrafficFacts.add(it, planning, run))
        .ifPresent(measured, (it, run) -> it.gap().part("stats", RunFacts.of(run.stats())))
        .ifPresent(
            measured, (it, run) -> it.each("findings", run.findings(), Explanation::finding));
  }

  private static Facts finding(Finding finding) {
    return new Facts()
        .endLine()
        .words("Finding: ")
        .key("kind", Words.lower(finding.kind()))
        .key("node", finding.nodeId())
        .text("title", finding.title())
        .endLine()
        .text("why", finding.sentence())
        .endParagraph();
  }

  private static List<Integer> places(List<?> items) {
    return IntStream.range(0, items.size()).boxed().toList();
  }

  private static Facts step(int number, RewriteStep step) {
    return new Facts()
        .endLine()
        .words("Rewrite " + number + ": ")
        .key("rule", step.rule())
        .text("title", step.title())
        .endLine()
        .sentence("why", step.why())
        .endParagraph()
        .part(
            "plan",
            TreeFacts.of(
                step.after(),
                (line, node) -> {
                  if (step.changed().contains(node.id())) {
                    line.fact("changed", true, "  ◀");
                  }
                }));
  }

  /** What a hint or a setting did to each join, or why it could not apply. */
  private static List<String> pins(Planning planning) {
    return planning.choices().stream()
        .flatMap(
            choice ->
                choice instanceof Choice.Algorithm join
                    ? join.pinned().map(note -> join.title() + " " + note).stream()
                    : Stream.empty())
        .toList();
  }
}
