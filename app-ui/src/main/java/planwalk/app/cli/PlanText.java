package planwalk.app.cli;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Stats;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/** What {@code explain} prints for people. */
final class PlanText {
  private static final Pattern LINE_OF_WORDS = Pattern.compile("\\S.{0,95}(?=\\s|$)|\\S+");

  private final StringBuilder text = new StringBuilder();

  private PlanText() {}

  static String of(Planning planning, boolean withSteps, Optional<Measured> measured) {
    PlanText plan = new PlanText();
    if (withSteps) {
      plan.addSteps(planning);
      plan.addHeading("Plan");
    }
    plan.text.append(
        planning.outline().text(node -> measured.map(run -> actualRows(node, run)).orElse("")));
    if (!withSteps) {
      pins(planning).forEach(plan::addSentence);
    }
    measured.ifPresent(run -> plan.addStats(run.stats()));
    return plan.text.toString();
  }

  /** What join_strategy did to each join, or why it could not apply. */
  static List<String> pins(Planning planning) {
    return planning.choices().stream()
        .flatMap(
            choice ->
                choice instanceof Choice.Algorithm join
                    ? join.pinned().map(note -> join.title() + ": " + plain(note)).stream()
                    : Stream.empty())
        .toList();
  }

  /** A sentence without its marks of emphasis. */
  static String plain(String sentence) {
    return sentence.replace("**", "");
  }

  private static String actualRows(Outline node, Measured run) {
    Long rows = run.rowsByNode().get(node.id());
    return rows == null ? "  (never ran)" : "  (actual " + count(rows, "row") + ")";
  }

  private void addSteps(Planning planning) {
    addLine("As written");
    text.append(planning.asWritten().text());
    List<RewriteStep> steps = planning.steps();
    for (int i = 0; i < steps.size(); i++) {
      addHeading("Rewrite " + (i + 1) + ": " + steps.get(i).title());
      RewriteStep step = steps.get(i);
      addSentence(step.why());
      text.append(step.after().text(node -> step.changed().contains(node.id()) ? "  ◀" : ""));
    }
    List<Choice> choices = planning.choices();
    for (int i = 0; i < choices.size(); i++) {
      addHeading("Choose " + (i + 1) + ": " + choices.get(i).title());
      addChoice(choices.get(i));
    }
  }

  private void addChoice(Choice choice) {
    addSentence(choice.why());
    switch (choice) {
      case Choice.Sizes sizes -> {
        for (Choice.SizeEstimate size : sizes.estimates()) {
          String estimate = count(size.rows(), "row") + " in " + count(size.pages(), "page");
          addOption(false, size.label(), size.arithmetic() + " → " + estimate);
        }
      }
      case Choice.Budget budget -> addOption(true, budget.name(), cost(budget.cost()));
      case Choice.JoinOrder order ->
          order.rounds().forEach(round -> addRound(round, order.search().unit()));
      case Choice.Algorithm join -> {
        join.pinned().ifPresent(this::addSentence);
        for (Choice.Candidate candidate : join.candidates()) {
          String cost = candidate.cost().map(it -> cost(it) + ". ").orElse("");
          addOption(
              candidate.equals(join.winner()), candidate.name(), cost + plain(candidate.note()));
        }
      }
    }
  }

  private void addRound(Choice.Round round, String unit) {
    for (int i = 0; i < round.pairings().size(); i++) {
      Choice.Pairing pairing = round.pairings().get(i);
      addOption(
          i == 0, pairing.label(), pairing.arithmetic() + " → " + count(pairing.amount(), unit));
    }
  }

  private static String cost(Choice.Cost cost) {
    return cost.symbols()
        + (cost.formula().equals(number(cost.pageIo())) ? "" : " = " + cost.formula())
        + " = "
        + count(cost.pageIo(), "page I/O")
        + cost.cpu().map(cpu -> ", and CPU worth " + number(cpu.pages())).orElse("");
  }

  private void addStats(Stats stats) {
    addHeading(
        String.format(
            Locale.ROOT, "Planned in %.1f ms and ran in %.1f ms.", stats.planMs(), stats.runMs()));
    addLine(
        "Read %s and wrote %s. Held at most %s in one operator, and %s in all."
            .formatted(
                count(stats.pageReads(), "page"),
                number(stats.pageWrites()),
                count(stats.peakPages(), "frame"),
                count(stats.peakBytes(), "byte")));
    if (stats.subqueryRuns() > 0) {
      addLine("Subqueries ran " + count(stats.subqueryRuns(), "time") + ".");
    }
  }

  private void addOption(boolean chosen, String name, String detail) {
    addLine((chosen ? "✓ " : "  ") + name + ": " + detail);
  }

  private void addSentence(String sentence) {
    LINE_OF_WORDS.matcher(plain(sentence)).results().forEach(line -> addLine(line.group().strip()));
  }

  private void addHeading(String heading) {
    addLine("\n" + heading);
  }

  private void addLine(String line) {
    text.append(line).append('\n');
  }
}
