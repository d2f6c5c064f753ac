package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.CleanUp;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;

/**
 * Removes the columns that nothing reads, the subqueries that gave them, and the projects that then
 * only hand columns on.
 *
 * <p>A table is stored column by column, so a column that is not asked for is never touched. The
 * keys of an aggregate and the columns that a set operation compares are read by that node itself.
 */
public final class PruneColumns implements CleanUp {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Drop the columns that nothing reads", "Prune columns");

  @Override
  public Optional<Rewrite> cleanUp(Plan root, Context context) {
    Pruning pruning = new Pruning(root.id());
    Plan pruned = pruning.prune(root, context.needed());
    return pruned.equals(root)
        ? Optional.empty()
        : Rewrite.of(pruned, TITLE, root.span(), () -> why(pruning.dropped));
  }

  private static String why(List<Column> dropped) {
    return dropped.isEmpty()
        ? "A column that nothing above reads is **dropped**, and so is a project that only hands its columns on."
        : "The query never reads **%s**. Narrower rows take less memory and copying. A page holds a fixed number of rows, so as many pages are read."
            .formatted(PlanText.list(dropped));
  }

  private static final class Pruning {
    final int rootId;
    final List<Column> dropped = new ArrayList<>();

    /** What has been read so far of each WITH's definition. */
    final Map<Integer, Set<Column>> readOfShared = new HashMap<>();

    Pruning(int rootId) {
      this.rootId = rootId;
    }

    Plan prune(Plan plan, Set<Column> needed) {
      Plan node = narrow(plan, needed);
      if (node instanceof Plan.With with) {
        Plan body = prune(with.body(), needed);
        Plan definition = prune(with.definition(), readOfShared.getOrDefault(with.id(), Set.of()));
        return Plans.withInputs(with, List.of(definition, body));
      }
      if (node instanceof Plan.AnyJoin join && isUnreadSubquery(join, needed)) {
        return prune(join.left(), needed);
      }
      Set<Column> read = Plans.neededOfInputs(node, needed);
      Plan pruned = Plans.mapInputs(node, input -> prune(input, read));
      return pruned instanceof Plan.Project project
              && project.id() != rootId
              && project.items().stream().allMatch(Item::passesThrough)
          ? project.input()
          : pruned;
    }

    static boolean isUnreadSubquery(Plan.AnyJoin join, Set<Column> needed) {
      return join.kind().marks()
          ? !needed.contains(join.match().markColumn())
          : join.kind() == JoinKind.SINGLE && Collections.disjoint(needed, join.right().columns());
    }

    /** This node alone, giving only the columns that are needed. */
    Plan narrow(Plan plan, Set<Column> needed) {
      int id = plan.id();
      return switch (plan) {
        case Plan.Scan it -> {
          it.columns().stream().filter(column -> !needed.contains(column)).forEach(dropped::add);
          Kept kept = keep(it.columns(), needed);
          yield new Plan.Scan(
              id,
              it.span(),
              it.table(),
              it.alias(),
              kept.of(it.columns()),
              kept.of(it.positions()));
        }
        case Plan.SharedScan it -> {
          Kept kept = keep(it.columns(), needed);
          List<Column> sources = kept.of(it.sources());
          readOfShared.computeIfAbsent(it.owner(), _ -> new HashSet<>()).addAll(sources);
          yield new Plan.SharedScan(
              id, it.span(), it.owner(), it.name(), kept.of(it.columns()), sources);
        }
        case Plan.Project it ->
            new Plan.Project(id, it.span(), it.input(), keep(it.columns(), needed).of(it.items()));
        case Plan.Aggregate it -> {
          Kept kept =
              keep(it.measures().stream().map(measure -> measure.column()).toList(), needed);
          yield new Plan.Aggregate(id, it.span(), it.input(), it.keys(), kept.of(it.measures()));
        }
        case Plan.Window it -> {
          var items = it.items().stream().filter(item -> needed.contains(item.column())).toList();
          yield items.isEmpty()
              ? narrow(it.input(), needed)
              : new Plan.Window(id, it.span(), it.input(), it.partition(), it.order(), items);
        }
        case Plan.SetOperation it when it.isUnionAll() -> {
          Kept kept = keep(it.columns(), needed);
          yield new Plan.SetOperation(
              id,
              it.span(),
              it.operator(),
              true,
              it.left(),
              it.right(),
              kept.of(it.columns()),
              kept.of(it.leftColumns()),
              kept.of(it.rightColumns()));
        }
        default -> plan;
      };
    }

    static Kept keep(List<Column> columns, Set<Column> needed) {
      return new Kept(
          IntStream.range(0, columns.size())
              .filter(i -> needed.contains(columns.get(i)))
              .boxed()
              .toList());
    }
  }

  /** The positions that stay, in lists that run alongside a node's columns. */
  private record Kept(List<Integer> positions) {
    <T> List<T> of(List<T> list) {
      return positions.stream().map(list::get).toList();
    }
  }
}
