package planwalk.planner.logical;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import planwalk.planner.logical.Plan.Aggregate;
import planwalk.planner.logical.Plan.Domain;
import planwalk.planner.logical.Plan.Filter;
import planwalk.planner.logical.Plan.Limit;
import planwalk.planner.logical.Plan.Project;
import planwalk.planner.logical.Plan.Recursive;
import planwalk.planner.logical.Plan.Scan;
import planwalk.planner.logical.Plan.Series;
import planwalk.planner.logical.Plan.SetOperation;
import planwalk.planner.logical.Plan.SharedScan;
import planwalk.planner.logical.Plan.Sort;
import planwalk.planner.logical.Plan.Values;
import planwalk.planner.logical.Plan.Window;
import planwalk.planner.logical.Plan.With;

/** Puts some columns in the place of others. */
public final class Renames {
  private Renames() {}

  /** Pairs each column with the one at the same place in the other list. */
  public static Map<Column, Column> pair(List<Column> from, List<Column> to) {
    Map<Column, Column> pairs = new HashMap<>();
    for (int i = 0; i < from.size(); i++) {
      pairs.put(from.get(i), to.get(i));
    }
    return pairs;
  }

  /** Reads and passes on other columns in place of these, throughout a plan. */
  public static Plan in(Plan plan, Map<Column, Column> renames) {
    return Plans.transform(plan, node -> renameIn(node, renames));
  }

  private static Plan renameIn(Plan plan, Map<Column, Column> renames) {
    UnaryOperator<Column> rename = column -> renames.getOrDefault(column, column);
    Plan node = Plans.mapExpressions(plan, expr -> Exprs.rename(expr, renames));
    return switch (node) {
      case Project it -> new Project(it.id(), it.span(), it.input(), rename(it.items(), rename));
      case Aggregate it ->
          new Aggregate(it.id(), it.span(), it.input(), rename(it.keys(), rename), it.measures());
      case SetOperation it ->
          it.with(
              it.left(),
              it.right(),
              Plans.map(it.leftColumns(), rename),
              Plans.map(it.rightColumns(), rename));
      case Domain it ->
          new Domain(
              it.id(),
              it.span(),
              it.owner(),
              it.columns(),
              Plans.map(it.sources(), rename),
              it.guard());
      case Scan _, Values _, Series _, Filter _, Sort _, Limit _ -> node;
      case SharedScan it ->
          new SharedScan(
              it.id(),
              it.span(),
              it.owner(),
              it.name(),
              it.columns(),
              Plans.map(it.sources(), rename));
      case Recursive it ->
          it.with(
              it.seed(),
              it.step(),
              Plans.map(it.seedColumns(), rename),
              Plans.map(it.stepColumns(), rename));
      case Plan.ForWorkers it -> throw it.unexpected();
      case Plan.AnyJoin _, With _, Window _ -> node;
    };
  }

  /** Two columns may have become one, which must pass through only once. */
  private static List<Item> rename(List<Item> items, UnaryOperator<Column> rename) {
    Set<Column> seen = new LinkedHashSet<>();
    return items.stream()
        .map(item -> new Item(rename.apply(item.column()), item.value()))
        .filter(item -> seen.add(item.column()))
        .toList();
  }
}
