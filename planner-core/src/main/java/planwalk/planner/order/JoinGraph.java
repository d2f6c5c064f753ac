package planwalk.planner.order;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;

/**
 * A stretch of a plan whose joins may be reordered: relations, and the edges that link them. Each
 * edge needs the relations that it reads, and those of every join below it that it may not
 * overtake. Any order is valid in which each edge has what it needs.
 *
 * <p>The stretch ends at a single join, at a join that owns a domain, and at a condition that is
 * not safe, all of which must see the rows that they see now.
 */
final class JoinGraph {
  /**
   * A conjunct of an inner join or of a filter, which is tested as soon as it has what it needs.
   */
  record Conjunct(Expr test, RelationSet reads, RelationSet needs) {}

  /** An input of a join or a filter, as it was written. */
  record Input(RelationSet relations, Grip grip) {}

  /** A join or a filter as it was written, and what must be joined before it is wholly done. */
  record Operator(Plan node, List<Input> inputs, RelationSet reads, RelationSet needs) {
    RelationSet side(Side side) {
      return inputs.get(side == Side.LEFT ? 0 : 1).relations;
    }

    /** Whether it is a join that moves as one piece, and not a conjunct at a time. */
    boolean isWhole() {
      return node instanceof Plan.Join join && join.kind() != JoinKind.INNER;
    }

    Plan.Join join() {
      return (Plan.Join) node;
    }
  }

  /**
   * What a node of the graph gives.
   *
   * @param anchors the parts that no join up to here pads or hides: relations, and whole full joins
   */
  record Subtree(RelationSet relations, List<RelationSet> anchors) {}

  final List<Plan> relations = new ArrayList<>();
  final List<Conjunct> conjuncts = new ArrayList<>();

  /** Each after those below it. */
  final List<Operator> operators = new ArrayList<>();

  /** The whole graph and each padded input. Any two anchors of one region may be crossed. */
  final List<Subtree> regions = new ArrayList<>();

  /** The root's conjuncts that are not safe, to be tested last. */
  final List<Expr> last = new ArrayList<>();

  final RelationSet everything;

  private final Map<Column, Integer> relationOf = new HashMap<>();
  private final UnaryOperator<Plan> order;

  /** Collects the graph under a node, and has everything that hangs from it put in order. */
  JoinGraph(Plan root, UnaryOperator<Plan> order) {
    this.order = order;
    Subtree whole = collect(root);
    regions.add(whole);
    everything = whole.relations;
  }

  static boolean startsAt(Plan plan) {
    return switch (plan) {
      case Plan.Filter filter -> continuesInto(filter.input());
      case Plan.Join join when join.kind() != JoinKind.SINGLE && !Plans.ownsDomain(join) ->
          join.kind() == JoinKind.INNER || isSafe(join);
      default -> false;
    };
  }

  private static boolean continuesInto(Plan plan) {
    return startsAt(plan) && isSafe(plan);
  }

  static boolean isSafe(Plan node) {
    return Plans.expressions(node).stream().allMatch(Effects::isSafe);
  }

  private Subtree collect(Plan node) {
    if (node instanceof Plan.Join join) {
      return collect(join);
    }
    Subtree input = add(node.inputs().getFirst());
    addConjuncts(node, List.of(new Input(input.relations, Grip.KEEPS)), List.of(input));
    return input;
  }

  private Subtree collect(Plan.Join join) {
    Subtree left = add(join.left());
    Subtree right = join.kind().emitsPairs() ? add(join.right()) : relation(join.right());
    if (join.kind().marks()) {
      relationOf.put(join.match().markColumn(), right.relations.first());
    }
    List<Subtree> sides = List.of(left, right);
    List<Input> inputs =
        List.of(
            new Input(left.relations, Grip.of(join, Side.LEFT)),
            new Input(right.relations, Grip.of(join, Side.RIGHT)));
    if (join.kind() == JoinKind.INNER) {
      addConjuncts(join, inputs, sides);
    } else {
      RelationSet reads = relationsOf(Plans.columnsRead(join));
      operators.add(new Operator(join, inputs, reads, needs(anchored(reads, sides), inputs)));
    }
    List<RelationSet> anchors = new ArrayList<>();
    for (int i = 0; i < sides.size(); i++) {
      if (inputs.get(i).grip.keeps()) {
        anchors.addAll(sides.get(i).anchors);
      } else {
        regions.add(sides.get(i));
      }
    }
    RelationSet both = left.relations.union(right.relations);
    return new Subtree(both, anchors.isEmpty() ? List.of(both) : anchors);
  }

  private void addConjuncts(Plan node, List<Input> inputs, List<Subtree> sides) {
    RelationSet all = RelationSet.NONE;
    for (Expr test : Exprs.conjuncts(Plans.condition(node))) {
      if (Effects.isSafe(test)) {
        RelationSet reads = relationsOf(Exprs.columns(test));
        RelationSet needs =
            needs(reads.size() == 0 ? sides.getFirst().anchors.getFirst() : reads, inputs);
        conjuncts.add(new Conjunct(test, reads, needs));
        all = all.union(needs);
      } else {
        last.add(test);
      }
    }
    operators.add(new Operator(node, inputs, all, anchored(all, sides)));
  }

  /** A condition that reads nothing of a side is taken to read its first anchor. */
  private static RelationSet anchored(RelationSet reads, List<Subtree> sides) {
    RelationSet needs = reads;
    for (Subtree side : sides) {
      if (!reads.overlaps(side.relations)) {
        needs = needs.union(side.anchors.getFirst());
      }
    }
    return needs;
  }

  /** The conflict rules: to touch an input of a lower join that it may not overtake is to wait. */
  private RelationSet needs(RelationSet reads, List<Input> inputs) {
    RelationSet needs = reads;
    for (int before = 0; before < needs.size(); ) {
      before = needs.size();
      for (Operator lower : operators.reversed()) {
        if (mustPrecede(lower, needs, inputs)) {
          needs = needs.union(lower.needs);
        }
      }
    }
    return needs;
  }

  private static boolean mustPrecede(Operator lower, RelationSet needs, List<Input> inputs) {
    for (Input shared : lower.inputs) {
      for (Input ours : inputs) {
        if (!ours.grip.commutesWith(shared.grip)
            && shared.relations.overlaps(needs)
            && shared.relations.isWithin(ours.relations)) {
          return true;
        }
      }
    }
    return false;
  }

  private Subtree add(Plan input) {
    return continuesInto(input) ? collect(input) : relation(input);
  }

  private Subtree relation(Plan input) {
    RelationSet only = RelationSet.of(relations.size());
    input.columns().forEach(column -> relationOf.put(column, relations.size()));
    relations.add(order.apply(input));
    return new Subtree(only, List.of(only));
  }

  RelationSet relationsOf(Collection<Column> columns) {
    RelationSet read = RelationSet.NONE;
    for (Column column : columns) {
      Integer relation = relationOf.get(column);
      if (relation != null) {
        read = read.union(RelationSet.of(relation));
      }
    }
    return read;
  }

  boolean isIn(Column column, RelationSet some) {
    Integer relation = relationOf.get(column);
    return relation != null && some.has(relation);
  }
}
