package planwalk.planner.findings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/**
 * An equi-join that gave more rows than its two inputs have together, which takes a key that
 * repeats on both sides. A join to a key never does, however many partners a row has.
 */
final class MultiplyingJoin {
  private MultiplyingJoin() {}

  static List<Finding> find(Evidence evidence) {
    Stream<Plan.Join> suspects =
        Evidence.joins(evidence.chosen()).filter(join -> isSuspect(join, evidence));
    return Evidence.confirmed(suspects, join -> check(join, evidence));
  }

  private static boolean isSuspect(Plan.Join join, Evidence evidence) {
    Plan.Join flipped =
        new Plan.Join(
            join.id(),
            join.span(),
            /* left= */ join.right(),
            /* right= */ join.left(),
            join.match());
    return join.kind().emitsPairs()
        && !Evidence.keys(join).isEmpty()
        && !Keys.matchesAtMostOnce(join)
        && !Keys.matchesAtMostOnce(flipped)
        // What unnesting joins with a domain is not the user's join.
        && Plans.nodes(join).noneMatch(node -> isForeignDomain(node, join))
        && evidence.measured(join)
            > leastRows(join.left(), evidence) + leastRows(join.right(), evidence);
  }

  private static boolean isForeignDomain(Plan node, Plan.Join join) {
    return node instanceof Plan.Domain domain
        && join.inputs().stream().flatMap(Plans::nodes).noneMatch(it -> it.id() == domain.owner());
  }

  /** The inner side of a loop is counted once for each pass, so its counter may be far too high. */
  private static long leastRows(Plan input, Evidence evidence) {
    Outline.Role role =
        evidence
            .walk
            .planning()
            .outline()
            .find(input.id())
            .map(Outline::role)
            .orElse(Outline.Role.INNER);
    return role == Outline.Role.INNER ? 0 : evidence.measured(input);
  }

  private static Optional<Finding> check(Plan.Join join, Evidence evidence) {
    long left = evidence.rowsUpTo(join.left(), evidence.measured(join));
    long right = evidence.rowsUpTo(join.right(), evidence.measured(join));
    // The counter adds up every run of the join, and a limit may have stopped it early.
    long made =
        evidence.measured(join) > left + right
            ? evidence.rowsUpTo(join, evidence.measured(join))
            : 0;
    if (made <= left + right) {
      return Optional.empty();
    }
    String repeats =
        Stream.of(Side.LEFT, Side.RIGHT)
            .flatMap(side -> evidence.commonestKey(join, side).stream())
            .map(
                key ->
                    "%s is %s in %s"
                        .formatted(key.columns(), key.value(), Words.count(key.rows(), "row")))
            .collect(Collectors.joining(", and "));
    String sentence =
        "%s and %s rows went in, and %s came out, as the key repeats on both sides: %s. A count or a sum above the join sees each row several times."
            .formatted(Words.number(left), Words.number(right), Words.number(made), repeats);
    String title =
        "Joining %s and %s multiplied rows"
            .formatted(PlanText.name(join.left()), PlanText.name(join.right()));
    return Optional.of(Finding.of(Finding.Kind.MULTIPLIED_ROWS, join, title, sentence));
  }
}
