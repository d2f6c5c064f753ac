package planwalk.planner.findings;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.simplify.OuterToInner;
import planwalk.planner.walk.Planning;

/** An outer join that the user wrote, and whose padded rows a later condition always removes. */
public final class LostOuterJoin {
  private static final Set<JoinKind> OUTER = Set.of(JoinKind.LEFT, JoinKind.RIGHT, JoinKind.FULL);

  private LostOuterJoin() {}

  static List<Finding> find(Evidence evidence) {
    return Evidence.confirmed(
        Evidence.joins(evidence.asWritten()).filter(join -> OUTER.contains(join.kind())),
        join -> check(join, evidence));
  }

  /** The last rewrite step that made a join keep fewer of its rows without a partner. */
  public static OptionalInt step(Planning planning, int joinId) {
    return IntStream.rangeClosed(1, planning.stepCount())
        .filter(step -> !kind(planning, step, joinId).equals(kind(planning, step - 1, joinId)))
        .filter(
            step ->
                planning.steps().get(step - 1).rules().contains(OuterToInner.class.getSimpleName()))
        .max();
  }

  private static Optional<Finding> check(Plan.Join written, Evidence evidence) {
    Planning planning = evidence.rewritten();
    OptionalInt step = step(planning, written.id());
    if (step.isEmpty()) {
      return Optional.empty();
    }
    JoinKind now = kind(planning, step.getAsInt(), written.id()).orElseThrow();
    Span condition = planning.steps().get(step.getAsInt() - 1).span();
    String sql = evidence.walk.sql();
    boolean isInText = condition.isKnown() && condition.end() <= sql.length();
    String outer = PlanText.of(written.kind());
    String becomes = now == JoinKind.INNER ? "an inner join" : "a " + PlanText.of(now);
    String sentence =
        "%s is never TRUE of a row padded with NULLs, so the %s of %s and %s acts as %s. To keep the rows without a partner, move the condition into its ON."
            .formatted(
                isInText
                    ? sql.substring(condition.start(), condition.end()).replaceAll("\\s+", " ")
                    : "A later condition",
                outer,
                PlanText.name(written.left()),
                PlanText.name(written.right()),
                becomes);
    String title = "A filter made the %s %s".formatted(outer, becomes);
    return Optional.of(
        new Finding(Finding.Kind.OUTER_TO_INNER, title, sentence, written.id(), condition));
  }

  private static Optional<JoinKind> kind(Planning planning, int step, int joinId) {
    return Plans.nodesWithSubqueries(planning.query(step).plan())
        .filter(node -> node.id() == joinId && node instanceof Plan.AnyJoin)
        .map(node -> ((Plan.AnyJoin) node).kind())
        .findFirst();
  }
}
