package planwalk.planner.order;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.EqualColumns;
import planwalk.planner.order.JoinGraph.Conjunct;
import planwalk.planner.order.JoinGraph.Operator;
import planwalk.planner.order.Moves.EqualSet;
import planwalk.planner.order.Moves.Move;

/**
 * Puts the relations of one graph together in whatever order a search tries.
 *
 * <p>From a = b and b = c it knows that a = c, and so can join tables that the query links only
 * through a third.
 */
final class Parts {
  /** A node that is only being tried has no id yet. */
  static final int NO_ID = 0;

  final JoinGraph graph;
  final Moves moves;

  /** Each relation, with the conjuncts that need it alone. */
  final List<Part> leaves = new ArrayList<>();

  Parts(Moves moves, Ids ids) {
    this.graph = moves.graph;
    this.moves = moves;
    for (Plan relation : graph.relations) {
      RelationSet only = RelationSet.of(leaves.size());
      List<Conjunct> own = graph.conjuncts.stream().filter(it -> it.needs().equals(only)).toList();
      Plan plan = own.isEmpty() ? relation : filter(ids.node(), relation, own);
      leaves.add(new Part(plan, only, List.of(), false));
    }
  }

  /** Makes a move with these plans for its left and its right set. */
  Part join(Move move, Part left, Part right) {
    Operator whole = move.whole();
    Plan plan;
    if (whole == null) {
      Match match = Match.of(JoinKind.INNER, condition(move));
      plan = new Plan.Join(NO_ID, Span.NONE, left.plan, right.plan, match);
    } else {
      Plan.Join old = whole.join();
      Plan join = new Plan.Join(old.id(), old.span(), left.plan, right.plan, old.match());
      plan = move.due().isEmpty() ? join : filter(NO_ID, join, move.due());
    }
    return new Part(plan, move.both(), List.of(left, right), false);
  }

  /** The joins in the order in which they were written. */
  Part asWritten() {
    Map<RelationSet, Part> made = new HashMap<>();
    leaves.forEach(leaf -> made.put(leaf.relations, leaf));
    for (Operator operator : graph.operators) {
      if (operator.node() instanceof Plan.Join) {
        Move move = moves.written(operator.side(Side.LEFT), operator.side(Side.RIGHT));
        Part left = Objects.requireNonNull(made.get(move.left()));
        Part right = Objects.requireNonNull(made.get(move.right()));
        made.put(move.both(), join(move, left, right));
      }
    }
    return Objects.requireNonNull(made.get(graph.everything));
  }

  /** The conjuncts that are due and do not follow from others, and then any that are inferred. */
  private Expr condition(Move move) {
    EqualColumns known = new EqualColumns();
    List<EqualSet> spanning =
        moves.equalSets.stream()
            .filter(it -> it.relations().overlaps(move.left()))
            .filter(it -> it.relations().overlaps(move.right()))
            .toList();
    for (EqualSet set : spanning) {
      for (RelationSet side : List.of(move.left(), move.right())) {
        List<Column> columns = columnsIn(set, side);
        // Columns of one relation are not equal until it has met another.
        if (graph.relationsOf(columns).size() > 1) {
          columns.forEach(column -> known.add(columns.getFirst(), column));
        }
      }
    }
    List<Expr> tests = new ArrayList<>();
    for (Conjunct conjunct : move.due()) {
      if (!Moves.isFree(conjunct) || known.add(conjunct.test())) {
        tests.add(conjunct.test());
      }
    }
    for (EqualSet set : spanning) {
      List<Column> left = columnsIn(set, move.left());
      List<Column> right = columnsIn(set, move.right());
      right.forEach(column -> infer(left.getFirst(), column, known, tests));
      left.forEach(column -> infer(column, right.getFirst(), known, tests));
    }
    return Exprs.and(tests);
  }

  private static void infer(Column left, Column right, EqualColumns known, List<Expr> tests) {
    if (known.add(left, right)) {
      tests.add(Exprs.test(Function.EQUAL, Expr.of(left), Expr.of(right)));
    }
  }

  /** By name, so that the order of the FROM list does not decide which stands for the others. */
  private List<Column> columnsIn(EqualSet set, RelationSet side) {
    return set.columns().stream()
        .filter(column -> graph.isIn(column, side))
        .sorted(Comparator.comparing(Column::qualifier).thenComparing(Column::name))
        .toList();
  }

  private static Plan filter(int id, Plan input, List<Conjunct> conjuncts) {
    Expr predicate = Exprs.and(conjuncts.stream().map(Conjunct::test).toList());
    return new Plan.Filter(id, predicate.span(), input, predicate);
  }
}
