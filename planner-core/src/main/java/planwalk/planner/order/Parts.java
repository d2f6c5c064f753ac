package planwalk.planner.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.JoinGraph.Edge;
import planwalk.planner.order.JoinGraph.Reducer;

/**
 * Puts the relations of one graph together in whatever order a search tries.
 *
 * <p>From a = b and b = c it knows that a = c, and so can join tables that the query links only
 * through a third.
 */
final class Parts {
  private static final int NO_ID = 0;

  final JoinGraph graph;

  /** Each relation, with the conjuncts that read it alone. */
  final List<Part> leaves = new ArrayList<>();

  private final Ids ids;
  private final Collection<List<Column>> equalSets;

  /** Sets of relations of which any two can be joined. */
  private final List<BitSet> cliques = new ArrayList<>();

  private final List<Plan.Join> unusedJoins;
  private final Map<Part, Plan> finished = new HashMap<>();

  Parts(JoinGraph graph, Ids ids) {
    this.graph = graph;
    this.ids = ids;
    this.unusedJoins = new ArrayList<>(graph.joins);
    EqualColumns equal = new EqualColumns();
    graph.edges.stream()
        .filter(edge -> edge.relations().cardinality() == 2)
        .forEach(edge -> equal.add(edge.conjunct()));
    this.equalSets = equal.sets();
    graph.edges.stream()
        .map(Edge::relations)
        .filter(it -> it.cardinality() == 2)
        .forEach(cliques::add);
    equalSets.forEach(columns -> cliques.add(graph.relationsOf(columns)));
    for (Plan relation : graph.relations) {
      BitSet only = new BitSet();
      only.set(leaves.size());
      List<Expr> own =
          graph.edges.stream()
              .filter(it -> it.relations().equals(only))
              .map(Edge::conjunct)
              .toList();
      leaves.add(new Part(filter(relation, own), only, List.of(), List.of()));
    }
  }

  /** Tests whether some condition joins these relations with a set of others. */
  Predicate<BitSet> linkedTo(BitSet a) {
    BitSet neighbours = new BitSet();
    cliques.stream().filter(a::intersects).forEach(neighbours::or);
    List<Edge> wide = graph.edges.stream().filter(it -> it.relations().cardinality() > 2).toList();
    return b ->
        b.intersects(neighbours)
            || (!wide.isEmpty() && wide.stream().anyMatch(it -> links(it, a, b)));
  }

  /** What was written first stays on the left. Which side is held is decided later. */
  Part join(Part a, Part b) {
    if (b.relations.nextSetBit(0) < a.relations.nextSetBit(0)) {
      return join(b, a);
    }
    List<Expr> links = new ArrayList<>();
    for (Edge edge : graph.edges) {
      if (links(edge, a.relations, b.relations)) {
        links.add(edge.conjunct());
      }
    }
    equalSets.forEach(equal -> equality(equal, a.relations, b.relations).ifPresent(links::add));
    List<Expr> tested = new ArrayList<>(a.tested);
    tested.addAll(b.tested);
    EqualColumns known = new EqualColumns();
    tested.forEach(known::add);
    links.removeIf(link -> !known.add(link));
    tested.addAll(links);
    Match match = Match.of(JoinKind.INNER, Exprs.and(links));
    Plan.Join join = new Plan.Join(NO_ID, Span.NONE, a.plan, b.plan, match);
    return new Part(join, union(a.relations, b.relations), List.of(a, b), tested);
  }

  Part reduce(Part part, Reducer reducer) {
    Plan join = Plans.withInputs(reducer.join(), List.of(part.plan, reducer.join().right()));
    return new Part(join, part.relations, List.of(part), part.tested);
  }

  /** The plan of the part that has everything, with its ids and the conjuncts that come last. */
  Plan finish(Part whole) {
    Plan joined = withIds(whole);
    if (!graph.last.isEmpty() && joined instanceof Plan.Join it && it.kind() == JoinKind.INNER) {
      Expr condition = Exprs.and(it.condition(), Exprs.and(graph.last));
      return it.withMatch(it.match().withCondition(condition));
    }
    return filter(joined, graph.last);
  }

  /** What a part of the finished plan became. */
  Plan finished(Part part) {
    return Objects.requireNonNull(finished.get(part));
  }

  private Plan withIds(Part part) {
    List<Plan> inputs = part.inputs.stream().map(this::withIds).toList();
    Plan plan =
        switch (inputs.size()) {
          case 0 -> part.plan;
          case 1 -> Plans.withInputs(part.plan, List.of(inputs.getFirst(), part.join().right()));
          default -> {
            Plan.Join old = takeJoinLike(part.join());
            yield new Plan.Join(
                old.id(), old.span(), inputs.get(0), inputs.get(1), part.join().match());
          }
        };
    finished.put(part, plan);
    return plan;
  }

  /** The written join that tested the same thing, or else any. */
  private Plan.Join takeJoinLike(Plan.Join join) {
    List<Expr> links = Exprs.conjuncts(join.condition());
    int at = 0;
    for (int i = 0; i < unusedJoins.size(); i++) {
      if (Exprs.conjuncts(unusedJoins.get(i).condition()).stream().anyMatch(links::contains)) {
        at = i;
      }
    }
    return unusedJoins.remove(at);
  }

  private static boolean links(Edge edge, BitSet a, BitSet b) {
    BitSet read = edge.relations();
    return read.intersects(a)
        && read.intersects(b)
        && read.stream().allMatch(relation -> a.get(relation) || b.get(relation));
  }

  private Optional<Expr> equality(List<Column> equal, BitSet a, BitSet b) {
    return firstOf(equal, a)
        .flatMap(ofA -> firstOf(equal, b).map(ofB -> Exprs.test(Function.EQUAL, ofA, ofB)));
  }

  private Optional<Expr> firstOf(List<Column> columns, BitSet relations) {
    for (Column column : columns) {
      if (graph.isIn(column, relations)) {
        return Optional.of(Expr.of(column));
      }
    }
    return Optional.empty();
  }

  private Plan filter(Plan input, List<Expr> conjuncts) {
    Expr predicate = Exprs.and(conjuncts);
    return conjuncts.isEmpty()
        ? input
        : new Plan.Filter(ids.node(), predicate.span(), input, predicate);
  }

  static BitSet union(BitSet a, BitSet b) {
    BitSet both = (BitSet) a.clone();
    both.or(b);
    return both;
  }
}
