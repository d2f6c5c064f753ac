package planwalk.visualizer.choose;

import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.visualizer.scene.Ink;

/**
 * An algorithm in a table of costs.
 *
 * @param input the one that the first letter of its formula stands for
 * @param ink the colour of the part that it gives that input
 * @param legend says what the letters of its formula stand for
 * @param cost absent if it is not possible
 */
record Contender(
    String name,
    boolean runs,
    Choice.Input input,
    Ink ink,
    String legend,
    Optional<Choice.Cost> cost,
    String note) {

  static List<Contender> of(Choice.Algorithm join) {
    return join.candidates().stream().map(candidate -> of(candidate, join)).toList();
  }

  private static Contender of(Choice.Candidate candidate, Choice.Algorithm join) {
    Choice.Input first = join.input(candidate.sideM());
    String legend =
        legend("M", "m", first) + "\n" + legend("N", "n", join.input(candidate.sideM().other()));
    boolean runs = candidate.equals(join.winner());
    Ink ink = candidate.sideM() == candidate.held() ? Ink.BUILD : Ink.PROBE;
    if (candidate.algorithm() == JoinAlgorithm.SORT_MERGE) {
      ink = Ink.TEXT; // it treats both sides alike
    }
    String note = candidate.note() + candidate.remedy().map(Contender::sentence).orElse("");
    return new Contender(candidate.name(), runs, first, ink, legend, candidate.cost(), note);
  }

  /** No full stop follows a statement, where it could be taken for SQL. */
  private static String sentence(Choice.Remedy remedy) {
    return " " + remedy.words() + (remedy.index().isPresent() ? "" : ".");
  }

  static Contender of(Choice.Budget budget) {
    String legend = legend("N", "n", budget.input());
    String note = "It assumes that " + budget.cost().assumes() + ".";
    return new Contender(
        budget.name(), true, budget.input(), Ink.TEXT, legend, Optional.of(budget.cost()), note);
  }

  private static String legend(String pages, String rows, Choice.Input input) {
    return "%s has %s = %s and %s = %s."
        .formatted(
            input.name(),
            pages,
            Words.count(input.pages(), "page"),
            rows,
            Words.count(input.rows(), "row"));
  }

  List<Choice.Point> curve() {
    return cost.orElseThrow().byBufferPages();
  }
}
