package planwalk.planner.choose;

import java.util.List;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;

/** Puts the order of some joins into words. */
record OrderText(List<GreedyOrder.Round> rounds, Estimator estimator) {
  Choice.JoinOrder describe() {
    List<Choice.Round> described = rounds.stream().map(this::round).toList();
    List<Choice.Pairing> first = described.getFirst().pairings();
    String rival =
        first.size() == 1
            ? ""
            : ", against %s for %s"
                .formatted(Words.number(first.get(1).rows()), first.get(1).label());
    Plan.Join top = rounds.getLast().joins().getFirst();
    return new Choice.JoinOrder(
        "In which order should the %d joins be done?".formatted(rounds.size()),
        "The join with the smallest result always goes next. **%s** is first, with about %s%s."
            .formatted(
                first.getFirst().label(), Words.count(first.getFirst().rows(), "row"), rival),
        top.id(),
        top.span(),
        described);
  }

  private Choice.Round round(GreedyOrder.Round round) {
    return new Choice.Round(
        round.joins().getFirst().id(), round.joins().stream().map(this::pairing).toList());
  }

  private Choice.Pairing pairing(Plan.Join join) {
    String sign = join.kind() == JoinKind.INNER ? "⋈" : PlanText.of(join.kind());
    String label = String.join(" ", operand(join.left()), sign, operand(join.right()));
    Estimate estimate = estimator.of(join);
    return new Choice.Pairing(label, estimate.arithmetic().get(), estimate.wholeRows());
  }

  private static String operand(Plan plan) {
    String name = PlanText.name(plan);
    return name.contains("⋈") ? "(" + name + ")" : name;
  }
}
