package planwalk.planner.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Outline.Category;
import planwalk.planner.outline.Outline.OuterRead;
import planwalk.planner.outline.Outline.Role;

/** Makes the outline of a plan. */
public final class Outliner {
  /** What Choose has decided about a plan's nodes. By default, nothing. */
  public interface Decisions {
    default Optional<Outline.Size> size(Plan node) {
      return Optional.empty();
    }

    default String algorithm(Plan node) {
      return "";
    }

    /** Whether a node with one input is left out of the plan that runs. */
    default boolean omits(Plan node) {
      return false;
    }

    default Role role(Plan parent, int input) {
      return Role.INPUT;
    }
  }

  private final Decisions decisions;

  /** The node that first gives each column. Inputs are outlined before whatever reads them. */
  private final Map<Column, Integer> sources = new HashMap<>();

  private Outliner(Decisions decisions) {
    this.decisions = decisions;
  }

  public static Outline of(Plan plan) {
    return of(plan, new Decisions() {});
  }

  public static Outline of(Plan plan, Decisions decisions) {
    return new Outliner(decisions).outline(plan, Role.INPUT);
  }

  private Outline outline(Plan plan, Role role) {
    if (decisions.omits(plan)) {
      return outline(plan.inputs().getFirst(), role);
    }
    List<Outline> children = new ArrayList<>();
    for (Plan input : plan.inputs()) {
      children.add(outline(input, decisions.role(plan, children.size())));
    }
    List<Expr> parts = new ArrayList<>();
    Plans.expressions(plan).forEach(expr -> addParts(expr, parts));
    List<Plan> subqueries = Plans.subqueries(plan).stream().map(Expr.Subquery::plan).toList();
    subqueries.forEach(subquery -> children.add(outline(subquery, Role.SUBQUERY)));
    List<OuterRead> outerReads = outerReads(plan, parts, subqueries);
    List<Column> columns = plan.columns();
    columns.forEach(column -> sources.putIfAbsent(column, plan.id()));
    return new Outline(
        plan.id(),
        PlanText.title(plan),
        PlanText.detail(plan),
        decisions.algorithm(plan),
        plan.span(),
        category(plan),
        role,
        decisions.size(plan),
        outerReads,
        columns.stream().map(Column::label).toList(),
        List.copyOf(children));
  }

  private static void addParts(Expr expr, List<Expr> into) {
    Exprs.children(expr).forEach(child -> addParts(child, into));
    into.add(expr);
  }

  private List<OuterRead> outerReads(Plan plan, List<Expr> parts, List<Plan> subqueries) {
    if (plan instanceof Plan.Domain) {
      return List.of(); // it reads a whole input, once, which is not correlation
    }
    Set<Column> read = new LinkedHashSet<>();
    for (Expr part : parts) {
      if (part instanceof Expr.ColumnRef ref) {
        read.add(ref.column());
      }
    }
    Stream.concat(plan.inputs().stream(), subqueries.stream())
        .forEach(below -> below.columns().forEach(read::remove));
    return read.stream()
        .map(column -> new OuterRead(column.label(), sources.getOrDefault(column, plan.id())))
        .toList();
  }

  private static Category category(Plan plan) {
    return switch (plan) {
      case Plan.Scan _, Plan.Values _, Plan.Series _, Plan.SharedScan _ -> Category.SCAN;
      case Plan.Domain _ -> Category.DOMAIN;
      case Plan.Filter _ -> Category.FILTER;
      case Plan.Project _ -> Category.PROJECT;
      case Plan.Aggregate _, Plan.AggregatePhase _, Plan.Window _ -> Category.AGGREGATE;
      case Plan.Exchange _ -> Category.EXCHANGE;
      case Plan.Sort _ -> Category.SORT;
      case Plan.Limit _ -> Category.LIMIT;
      case Plan.Join _ -> Category.JOIN;
      case Plan.DependentJoin _ -> Category.DEPENDENT_JOIN;
      case Plan.SetOperation _ -> Category.SET_OPERATION;
      case Plan.With _, Plan.Recursive _ -> Category.WITH;
    };
  }
}
