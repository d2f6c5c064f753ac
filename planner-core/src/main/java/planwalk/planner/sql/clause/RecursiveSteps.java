package planwalk.planner.sql.clause;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/**
 * What the step of a recursive query may do. It sees one round at a time, so it must not act on the
 * absence of a row that a later round may bring.
 */
public final class RecursiveSteps {
  private final Plan.Recursive query;
  private final Span reference;

  private RecursiveSteps(Plan.Recursive query, Span reference) {
    this.query = query;
    this.reference = reference;
  }

  /** Checks the way from the step down to its one reference, which was written at this place. */
  public static void check(Plan.Recursive query, Span reference) {
    RecursiveSteps checker = new RecursiveSteps(query, reference);
    if (!checker.recurses(query.step())) {
      throw misplaced(query.name(), "within a subquery").at(reference);
    }
    checker.check(query.step());
  }

  public static SqlException misplaced(String name, String where) {
    return new SqlException(
        SqlState.INVALID_RECURSION,
        "recursive reference to query \"" + name + "\" must not appear " + where);
  }

  private void check(Plan node) {
    switch (node) {
      case Plan.AnyJoin it -> {
        boolean padsLeft = it.kind() == JoinKind.RIGHT || it.kind() == JoinKind.FULL;
        boolean padsRight = it.kind() == JoinKind.LEFT || it.kind() == JoinKind.FULL;
        refuseIf(recurses(it.left()) ? padsLeft : padsRight, "within an outer join");
      }
      case Plan.SetOperation it when it.operator() != SetOperator.UNION ->
          refuseIf(
              it.all() || (it.operator() == SetOperator.EXCEPT && recurses(it.right())),
              "within " + it.operator());
      case Plan.Aggregate it when !it.measures().isEmpty() && isInFromOf(it) -> {
        String message =
            "aggregate functions are not allowed in a recursive query's recursive term";
        throw new SqlException(SqlState.INVALID_RECURSION, message)
            .at(it.measures().getFirst().span());
      }
      default -> {}
    }
    node.inputs().stream().filter(this::recurses).forEach(this::check);
  }

  private void refuseIf(boolean refused, String where) {
    if (refused) {
      throw misplaced(query.name(), where).at(reference);
    }
  }

  /** Whether the reference is below a node with no select list between them. */
  private boolean isInFromOf(Plan node) {
    List<Plan> inputs = node instanceof Plan.Project ? List.of() : node.inputs();
    return isReference(node) || inputs.stream().anyMatch(this::isInFromOf);
  }

  private boolean recurses(Plan plan) {
    return Plans.readsShared(plan, query.id());
  }

  private boolean isReference(Plan node) {
    return node instanceof Plan.SharedScan scan && scan.owner() == query.id();
  }
}
