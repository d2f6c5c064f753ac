package planwalk.planner.distribute;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import planwalk.executor.function.Function;
import planwalk.planner.distribute.spread.Meeting;
import planwalk.planner.distribute.spread.Placed;
import planwalk.planner.estimate.Estimate;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.PlanCopy;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Words;
import planwalk.planner.rewrite.simplify.PushFilters;
import planwalk.planner.walk.Grounds;

/**
 * A join's condition with bind variables in place of the left row's values, pushed as far into the
 * right route as it will go: {@code a.x = b.y} becomes {@code :a_x = b.y}.
 *
 * <p>A variable is the left column under another name, and a conjunct keeps its span. The join
 * itself is not touched, so dropping a split is all that it takes to undo it.
 */
final class SplitCondition {
  /** By the left side's columns. */
  final Map<Column, Column> variables;

  /** The right route, which gives the matches of one left row. */
  final Placed route;

  private final Mover mover;
  private final Match match;
  private final List<PushFilters.Landing> landings;

  /** By the id of each node of the route, the node that gives all the rows that it picks from. */
  private final Map<Integer, Plan> wholes = new HashMap<>();

  /** The matches are those of all the left rows together. */
  SplitCondition(Meeting sides, long matches, Mover mover) {
    this.mover = mover;
    this.match = sides.join().match();
    this.variables = variables(sides.join());
    Plan right = sides.right().plan();
    Plans.nodes(right).forEach(node -> wholes.put(node.id(), node));
    Plan alone =
        Plans.transform(right, node -> node instanceof Plan.SharedScan it ? ownCopy(it) : node);
    Expr condition = Exprs.rename(condition(match), variables);
    PushFilters.Pushed pushed =
        PushFilters.push(
            new Plan.Filter(mover.ids.node(), condition.span(), alone, condition), mover.ids);
    this.landings = pushed.landings();
    place(pushed.plan(), matches, mover.rows(sides.join().left()), mover.rows(right));
    this.route = new Placed(pushed.plan(), sides.right().spread());
  }

  /** What the shards test. A row for which a mark's test is NULL must come back too. */
  static Expr condition(Match match) {
    return Exprs.and(conjuncts(match).stream().map(it -> asSent(it, match)).toList());
  }

  /** The predicates of a join, as it has them. */
  static List<Expr> conjuncts(Match match) {
    return Exprs.conjuncts(match.conditionAndTest());
  }

  private static Expr asSent(Expr conjunct, Match match) {
    return Exprs.conjuncts(match.condition()).contains(conjunct)
        ? conjunct
        : new Expr.Call(Function.IS_NOT_FALSE, List.of(conjunct), conjunct.type(), conjunct.span());
  }

  /** Where one of the join's predicates has got to. */
  List<PushFilters.Landing> copiesOf(Expr conjunct) {
    return landings.stream().filter(it -> it.given().equals(asSent(conjunct, match))).toList();
  }

  static Map<Column, Column> variables(Plan.Join join) {
    Map<Column, Column> variables = new LinkedHashMap<>();
    Set<Column> read = Exprs.columns(condition(join.match()));
    Set<String> taken = new HashSet<>();
    for (Column column : join.left().columns().stream().filter(read::contains).toList()) {
      String stem = variableName(column);
      String name = stem;
      for (int n = 2; !taken.add(name); n++) {
        name = stem + "_" + n;
      }
      variables.put(column, new Column(column.id(), name, "", column.type()));
    }
    return variables;
  }

  private static String variableName(Column column) {
    String words = column.label().replaceAll("[^\\p{L}\\p{N}]+", " ").strip().replace(' ', '_');
    return ":" + (words.isEmpty() ? "value" : words.toLowerCase(Locale.ROOT));
  }

  /** The other readers of a WITH query want all its rows, so the condition enters a copy. */
  private Plan ownCopy(Plan.SharedScan scan) {
    Plan definition = mover.withQueries.definition(scan.owner());
    PlanCopy copy = new PlanCopy(definition, mover.ids);
    mover.estimator.of(copy.plan()); // which learns of its columns
    var originals = Plans.nodes(definition).iterator();
    Plans.nodes(copy.plan()).forEachOrdered(node -> wholes.put(node.id(), originals.next()));
    return Plans.inPlaceOf(scan, copy.plan(), copy.of(scan.sources()));
  }

  /** Each node from the condition up keeps the share of its rows that one left row matches. */
  private void place(Plan node, long matches, long left, long right) {
    node.inputs().forEach(input -> place(input, matches, left, right));
    Plan whole =
        wholes.containsKey(node.id())
            ? wholes.get(node.id())
            : Objects.requireNonNull(wholes.get(node.inputs().getFirst().id()));
    if (!Plans.reads(node, variables.keySet())) {
      mover.inPlaceOf(whole, node, mover.spreadOf(whole));
      return;
    }
    long rows = mover.rows(whole);
    Estimate share =
        new Estimate(
            (double) rows * matches / Math.max(1, left) / Math.max(1, right),
            () ->
                "%s × %s / (%s × %s)"
                    .formatted(
                        Words.number(rows),
                        Words.number(matches),
                        Words.number(Math.max(1, left)),
                        Words.number(Math.max(1, right))),
            () ->
                Grounds.of(
                    "It assumes that each left row keeps the share of these rows that the join keeps of all pairs.",
                    Grounds.blaming(List.of("the join's matches were misjudged"))));
    mover.place(node, mover.spreadOf(whole), share);
  }
}
