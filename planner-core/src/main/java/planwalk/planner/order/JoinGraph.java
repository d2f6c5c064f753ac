package planwalk.planner.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Effects;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/**
 * A stretch of a plan whose joins may be done in any order: relations, the conjuncts that link
 * them, and the semi and anti joins that filter them.
 *
 * <p>It ends at an outer, mark or single join, at a join that owns a domain, and at a conjunct that
 * is not safe, all of which must see the rows that they see now.
 */
final class JoinGraph {
  /** A conjunct, and the relations that it reads. */
  record Edge(Expr conjunct, BitSet relations) {}

  /** A semi or anti join, and the relations that its left side must have. */
  record Reducer(Plan.Join join, BitSet relations) {}

  final List<Plan> relations = new ArrayList<>();
  final List<Edge> edges = new ArrayList<>();
  final List<Reducer> reducers = new ArrayList<>();

  /** The inner joins as they were, whose ids the new ones take over. */
  final List<Plan.Join> joins = new ArrayList<>();

  /** The root's conjuncts that are not safe, to be tested last. */
  final List<Expr> last = new ArrayList<>();

  private final Map<Column, Integer> relationOf = new HashMap<>();
  private final UnaryOperator<Plan> order;

  /** Collects the graph under a node, and has everything that hangs from it put in order. */
  JoinGraph(Plan root, UnaryOperator<Plan> order) {
    this.order = order;
    collect(root);
  }

  static boolean startsAt(Plan plan) {
    return switch (plan) {
      case Plan.Filter filter -> continuesInto(filter.input());
      case Plan.Join join when !Plans.ownsDomain(join) ->
          join.kind() == JoinKind.INNER || (isReducer(join) && Effects.isSafe(join.condition()));
      default -> false;
    };
  }

  private static boolean continuesInto(Plan plan) {
    return startsAt(plan) && Plans.expressions(plan).stream().allMatch(Effects::isSafe);
  }

  private static boolean isReducer(Plan.Join join) {
    return join.kind() == JoinKind.SEMI || join.kind() == JoinKind.ANTI;
  }

  private void collect(Plan node) {
    if (node instanceof Plan.Join join && isReducer(join)) {
      add(join.left());
      Plan right = order.apply(join.right());
      Plan.Join ordered = new Plan.Join(join.id(), join.span(), join.left(), right, join.match());
      reducers.add(new Reducer(ordered, relationsOf(Exprs.columns(join.condition()))));
      return;
    }
    node.inputs().forEach(this::add);
    if (node instanceof Plan.Join join) {
      joins.add(join);
    }
    for (Expr conjunct : Exprs.conjuncts(Plans.expressions(node).getFirst())) {
      if (Effects.isSafe(conjunct)) {
        edges.add(new Edge(conjunct, relationsOf(Exprs.columns(conjunct))));
      } else {
        last.add(conjunct);
      }
    }
  }

  private void add(Plan input) {
    if (continuesInto(input)) {
      collect(input);
    } else {
      input.columns().forEach(column -> relationOf.put(column, relations.size()));
      relations.add(order.apply(input));
    }
  }

  /** What reads no relation is given to the first. */
  BitSet relationsOf(Collection<Column> columns) {
    BitSet read = new BitSet();
    for (Column column : columns) {
      Integer relation = relationOf.get(column);
      if (relation != null) {
        read.set(relation);
      }
    }
    if (read.isEmpty()) {
      read.set(0);
    }
    return read;
  }

  boolean isIn(Column column, BitSet some) {
    Integer relation = relationOf.get(column);
    return relation != null && some.get(relation);
  }
}
