package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** Checks that a plan is well formed: ids are unique, columns resolve and types agree. */
final class PlanChecker {
  private final List<String> faults = new ArrayList<>();
  private final Map<Integer, Plan> nodes = new HashMap<>();

  /** The columns of each shared part that is in reach, by its owner's id. */
  private final Map<Integer, List<Column>> shared = new HashMap<>();

  private PlanChecker() {}

  static void check(Plan plan, List<Column> result, String description) {
    PlanChecker checker = new PlanChecker();
    checker.check(plan, Set.of());
    checker.require(plan.columns().containsAll(result), plan, "lacks a result column");
    assertThat(checker.faults).as(description).isEmpty();
  }

  private void check(Plan plan, Set<Column> outer) {
    Plan earlier = nodes.put(plan.id(), plan);
    // BETWEEN and the like repeat an operand, and with it any subquery inside.
    require(earlier == null || earlier.equals(plan), plan, "shares its id");
    require(Set.copyOf(plan.columns()).size() == plan.columns().size(), plan, "repeats a column");
    Set<Column> visible = new HashSet<>(outer);
    for (Plan input : plan.inputs()) {
      check(input, plan instanceof Plan.DependentJoin ? Set.copyOf(visible) : outer);
      visible.addAll(input.columns());
      shared.putIfAbsent(plan.id(), (plan instanceof Plan.Recursive ? plan : input).columns());
    }
    shared.remove(plan.id());
    switch (plan) {
      case Plan.Domain it -> visible.addAll(sharedPart(it, it.owner(), it.sources()));
      case Plan.SharedScan it -> sharedPart(it, it.owner(), it.sources());
      case Plan.SetOperation it -> {
        require(it.left().columns().containsAll(it.leftColumns()), it, "lacks a left column");
        require(it.right().columns().containsAll(it.rightColumns()), it, "lacks a right column");
      }
      case Plan.Project it ->
          it.items().forEach(item -> agree(it, item.column().type(), item.value().type()));
      case Plan.Filter it -> agree(it, Type.BOOLEAN, it.predicate().type());
      case Plan.AnyJoin it -> agree(it, Type.BOOLEAN, it.condition().type());
      default -> {}
    }
    Plans.expressions(plan).forEach(expr -> check(expr, plan, visible));
  }

  private void check(Expr expr, Plan plan, Set<Column> visible) {
    Set<Column> inside = new HashSet<>(visible);
    if (expr instanceof Expr.ColumnRef ref) {
      require(visible.contains(ref.column()), plan, "cannot see " + ref.column());
    } else if (expr instanceof Expr.Subquery subquery) {
      check(subquery.plan(), visible);
      inside.addAll(subquery.plan().columns());
    }
    Exprs.children(expr).forEach(child -> check(child, plan, inside));
  }

  private List<Column> sharedPart(Plan reader, int owner, List<Column> sources) {
    List<Column> columns = shared.get(owner);
    require(columns != null && columns.containsAll(sources), reader, "cannot reach its source");
    return columns == null ? List.of() : columns;
  }

  private void agree(Plan plan, Type expected, Type actual) {
    require(expected.kind() == actual.kind(), plan, "has " + actual + " for " + expected);
  }

  private void require(boolean holds, Plan plan, String fault) {
    if (!holds) {
      faults.add(plan.getClass().getSimpleName() + " " + plan.id() + " " + fault);
    }
  }
}
