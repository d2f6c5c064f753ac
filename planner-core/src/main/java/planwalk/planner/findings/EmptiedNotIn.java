package planwalk.planner.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.lineage.Derive;
import planwalk.planner.lineage.Reruns;
import planwalk.planner.lineage.RowSet;
import planwalk.planner.lineage.Verdict;
import planwalk.planner.lineage.Verdicts;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Words;

/** A NOT IN that let no row through, because its subquery gives a NULL. */
final class EmptiedNotIn {
  private record Suspect(Plan.Filter filter, Plan.Join join) {}

  private EmptiedNotIn() {}

  static List<Finding> find(Evidence evidence) {
    Plan plan = evidence.rewritten().chosen().plan();
    Stream<Suspect> suspects =
        Plans.nodes(plan, Plan.Filter.class)
            .filter(filter -> evidence.measured(filter) == 0)
            .flatMap(
                filter ->
                    Evidence.joins(filter)
                        .filter(join -> isNotIn(filter, join))
                        .map(join -> new Suspect(filter, join)));
    return Evidence.confirmed(suspects, suspect -> check(suspect.join, evidence));
  }

  private static boolean isNotIn(Plan.Filter filter, Plan.Join join) {
    if (join.kind() != JoinKind.MARK || join.match().test() == null) {
      return false;
    }
    Expr notMark = Exprs.test(Function.NOT, Expr.of(join.match().markColumn()));
    return Exprs.conjuncts(Exprs.withoutSpans(filter.predicate())).contains(notMark);
  }

  private static Optional<Finding> check(Plan.Join chosen, Evidence evidence) {
    Reruns reruns = new Reruns(evidence.walk, evidence.rewritten().chosen(), evidence.cancellation);
    Derive derive = reruns.derive();
    Plan.Join join = (Plan.Join) reruns.numbered().find(chosen.id());
    Column mark = join.match().markColumn();
    if (!reruns.first(derive.filter(reruns.all(join), Derive.has(mark, false))).isEmpty()) {
      return Optional.empty();
    }
    // A row whose own value is NULL would have been dropped without the subquery's help.
    List<Expr> tests = new ArrayList<>(List.of(Derive.has(mark, null)));
    Set<Column> compared = Exprs.columns(Objects.requireNonNull(join.match().test()));
    join.left().columns().stream()
        .filter(compared::contains)
        .forEach(it -> tests.add(Exprs.test(Function.IS_NOT_NULL, Expr.of(it))));
    RowSet lost = reruns.rows(derive.filter(reruns.all(join), Exprs.and(tests)));
    if (lost.isEmpty()) {
      return Optional.empty();
    }
    Verdict why = new Verdicts(reruns).marked(join, lost);
    String source =
        why.others().stream()
            .filter(it -> it.count() == 1)
            .map(
                it ->
                    " (from row %s of %s)"
                        .formatted(Words.number(it.numbers().getFirst() + 1), it.table().name()))
            .findFirst()
            .orElse("");
    String sentence =
        "No row passes NOT IN. The subquery gives a NULL%s, so for %s with no match the answer is NULL, not TRUE. Use NOT EXISTS, or keep NULLs out of the subquery."
            .formatted(source, Words.count(lost.count(), "row"));
    return Optional.of(
        Finding.of(Finding.Kind.NOT_IN_NULL, chosen, "A NULL emptied NOT IN", sentence));
  }
}
