package planwalk.planner.findings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/**
 * Tables listed with commas that no chain of conditions connects. A CROSS JOIN that is spelled out
 * is meant, and so is a join with a single row.
 */
final class AccidentalCrossJoin {
  private static final Pattern SPELLED_OUT = Pattern.compile("(?i)\\b(cross|natural)\\b");

  private final Evidence evidence;

  /** For each FROM clause, the groups of its items that are connected, by their nodes' ids. */
  private final List<List<Set<Integer>>> clauses = new ArrayList<>();

  private AccidentalCrossJoin(Evidence evidence) {
    this.evidence = evidence;
  }

  static List<Finding> find(Evidence evidence) {
    AccidentalCrossJoin search = new AccidentalCrossJoin(evidence);
    search.visit(evidence.asWritten());
    Stream<Plan.Join> suspects =
        Evidence.joins(evidence.chosen())
            .filter(join -> join.kind() == JoinKind.INNER && Exprs.isTrue(join.condition()))
            .filter(join -> evidence.measured(join) > 0 && search.isUnconnected(join));
    return Evidence.confirmed(suspects, search::check);
  }

  private Optional<Finding> check(Plan.Join join) {
    long made = evidence.measured(join);
    long left = evidence.rowsUpTo(join.left(), made + 1);
    long right = evidence.rowsUpTo(join.right(), made + 1);
    if (left < 2 || right < 2) {
      return Optional.empty();
    }
    String first = PlanText.name(join.left());
    String second = PlanText.name(join.right());
    String product =
        Math.max(left, right) > made
            ? "" // A limit stopped the join, and the side may be endless.
            : ": %s × %s = %s"
                .formatted(
                    Words.number(left),
                    Words.number(right),
                    Words.count((double) left * right, "row"));
    String sentence =
        "Every row of %s is paired with every row of %s%s. Add the condition that links them, or write CROSS JOIN if this is meant."
            .formatted(PlanText.rowsName(join.left()), PlanText.rowsName(join.right()), product);
    String title = "Nothing links %s and %s".formatted(first, second);
    return Optional.of(Finding.of(Finding.Kind.CROSS_JOIN, join, title, sentence));
  }

  private boolean isUnconnected(Plan.Join join) {
    Set<Integer> left = ids(join.left());
    Set<Integer> right = ids(join.right());
    return clauses.stream()
        .anyMatch(
            groups -> {
              List<Set<Integer>> onLeft = touching(groups, left);
              List<Set<Integer>> onRight = touching(groups, right);
              return !onLeft.isEmpty()
                  && !onRight.isEmpty()
                  && Collections.disjoint(onLeft, onRight);
            });
  }

  private static List<Set<Integer>> touching(List<Set<Integer>> groups, Set<Integer> ids) {
    return groups.stream().filter(group -> !Collections.disjoint(group, ids)).toList();
  }

  private void visit(Plan node) {
    List<Plan> items = new ArrayList<>();
    List<Expr> conditions = new ArrayList<>();
    gather(node, items, conditions);
    if (items.size() > 1) {
      clauses.add(connected(items, conditions));
    }
    Plans.subqueries(node).forEach(subquery -> visit(subquery.plan()));
    for (Plan item : items) {
      if (item.id() == node.id()) {
        item.inputs().forEach(this::visit);
      } else {
        visit(item);
      }
    }
  }

  /** Takes a WHERE and its FROM apart at the commas. */
  private void gather(Plan node, List<Plan> items, List<Expr> conditions) {
    if (node instanceof Plan.Filter filter) {
      conditions.addAll(Exprs.conjuncts(filter.predicate()));
      gather(filter.input(), items, conditions);
    } else if (node instanceof Plan.Join join && isComma(join)) {
      join.inputs().forEach(input -> gather(input, items, conditions));
    } else {
      items.add(node);
    }
  }

  private boolean isComma(Plan.Join join) {
    int from = join.left().span().end();
    int to = join.right().span().start();
    String sql = evidence.walk.sql();
    return join.match().equals(Match.CROSS)
        && 0 <= from
        && from < to
        && to <= sql.length()
        && !SPELLED_OUT.matcher(sql.substring(from, to)).find();
  }

  /** Two items that are each tied to the outer query are tied to each other. */
  private static List<Set<Integer>> connected(List<Plan> items, List<Expr> conditions) {
    List<Set<Column>> groups = new ArrayList<>();
    Stream.concat(
            items.stream().map(it -> new HashSet<>(it.columns())),
            conditions.stream().map(Exprs::columns))
        .forEach(
            linked -> {
              Set<Column> merged = new HashSet<>(linked);
              groups.stream()
                  .filter(it -> !Collections.disjoint(it, linked))
                  .forEach(merged::addAll);
              groups.removeIf(merged::containsAll);
              groups.add(merged);
            });
    return groups.stream()
        .map(
            group ->
                items.stream()
                    .filter(item -> !Collections.disjoint(group, item.columns()))
                    .flatMap(item -> ids(item).stream())
                    .collect(Collectors.toSet()))
        .toList();
  }

  private static Set<Integer> ids(Plan plan) {
    return Plans.nodes(plan).map(Plan::id).collect(Collectors.toSet());
  }
}
