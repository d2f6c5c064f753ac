package planwalk.planner.whatif;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.Side;
import planwalk.planner.hint.HintTable;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.pin.Leaves;

/** A join as a hint names it: by a table from each side. It outlasts a change of order. */
public record JoinName(HintTable first, HintTable second) {
  /** The name of a join of a chosen plan, with the table of its left side first. */
  public static JoinName of(Plan.Join join, BoundQuery chosen) {
    Set<Column> tested = Plans.columnsRead(join);
    return new JoinName(table(join.left(), tested, chosen), table(join.right(), tested, chosen));
  }

  /** The joins of a chosen plan, from the top down. */
  public static List<Plan.Join> joins(BoundQuery chosen) {
    return Plans.nodes(chosen.plan(), Plan.Join.class).toList();
  }

  /** The join that has this name in a chosen plan of the same query. */
  public Optional<Plan.Join> in(BoundQuery chosen) {
    Leaves leaves = new Leaves(chosen);
    return joins(chosen).stream().filter(join -> leaves.meetAt(join, tables())).findFirst();
  }

  List<HintTable> tables() {
    return List.of(first, second);
  }

  /** Which of the two tables is on this side of the join that has the name. */
  HintTable on(Side side, Plan.Join join, BoundQuery chosen) {
    return new Leaves(chosen).has(join.input(side), first) ? first : second;
  }

  /** A table that the join tests says most about it, and one with a name is easiest to read. */
  private static HintTable table(Plan input, Set<Column> tested, BoundQuery chosen) {
    Plan leaf =
        Leaves.of(input).stream()
            .min(
                Comparator.comparing((Plan it) -> Collections.disjoint(it.columns(), tested))
                    .thenComparing(it -> !chosen.hints().names().containsKey(it.id())))
            .orElseThrow();
    String name = chosen.hints().names().get(leaf.id());
    return name == null || isReadTwice(leaf, chosen)
        ? new HintTable.Numbered(Leaves.label(leaf), leaf.id())
        : new HintTable.Named(name, Set.of(leaf.id()));
  }

  /** A name stands for every copy that a rule has made of its table, and a number for one. */
  private static boolean isReadTwice(Plan leaf, BoundQuery chosen) {
    Leaves leaves = new Leaves(chosen);
    return Leaves.of(chosen.plan()).stream()
        .anyMatch(it -> it.id() != leaf.id() && leaves.written(it).contains(leaf.id()));
  }
}
