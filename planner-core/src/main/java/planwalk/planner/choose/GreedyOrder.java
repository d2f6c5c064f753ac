package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.choose.JoinGraph.Edge;
import planwalk.planner.choose.JoinGraph.Reducer;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;

/**
 * Orders the joins of one graph greedily: of the joins that could come next, it always takes the
 * one with the smallest result. A cross join is the last resort.
 *
 * <p>From a = b and b = c it knows that a = c, and so may join tables that the query links only
 * through a third.
 */
final class GreedyOrder {
  private static final int RIVALS_KEPT = 5;

  /** The join that was taken, and then the best of those that it beat. */
  record Round(List<Plan.Join> joins) {}

  /** Some of the relations, joined. */
  private record Part(Plan plan, BitSet relations) {}

  private record Option(Plan.Join join, BitSet relations, double rows, @Nullable Reducer reducer) {}

  final List<Round> rounds = new ArrayList<>();

  private final JoinGraph graph;
  private final Estimator estimator;
  private final Ids ids;
  private final Collection<List<Column>> equalSets;
  private final EqualColumns tested = new EqualColumns();
  private final List<Part> parts = new ArrayList<>();
  private final List<Option> options = new ArrayList<>();
  private final List<Reducer> reducers;
  private final List<Plan.Join> unusedJoins;

  GreedyOrder(JoinGraph graph, Estimator estimator, Ids ids) {
    this.graph = graph;
    this.estimator = estimator;
    this.ids = ids;
    this.reducers = new ArrayList<>(graph.reducers);
    this.unusedJoins = new ArrayList<>(graph.joins);
    EqualColumns equal = new EqualColumns();
    graph.edges.stream()
        .filter(edge -> edge.relations().cardinality() == 2)
        .forEach(edge -> equal.add(edge.conjunct()));
    this.equalSets = equal.sets();
  }

  Plan plan() {
    for (int i = 0; i < graph.relations.size(); i++) {
      BitSet only = new BitSet();
      only.set(i);
      List<Edge> own = graph.edges.stream().filter(edge -> edge.relations().equals(only)).toList();
      add(new Part(filter(graph.relations.get(i), conjuncts(own)), only));
    }
    while (parts.size() > 1 || !reducers.isEmpty()) {
      take(options.isEmpty() ? List.of(crossJoin()) : best());
    }
    Plan joined = parts.getFirst().plan;
    if (!graph.last.isEmpty() && joined instanceof Plan.Join it && it.kind() == JoinKind.INNER) {
      Expr condition = Exprs.and(it.condition(), Exprs.and(graph.last));
      return it.withMatch(it.match().withCondition(condition));
    }
    return filter(joined, graph.last);
  }

  private List<Option> best() {
    return options.stream()
        .sorted(Comparator.comparingDouble(Option::rows))
        .limit(RIVALS_KEPT)
        .toList();
  }

  private void take(List<Option> ranked) {
    Option best = ranked.getFirst();
    Plan.Join join = best.reducer == null ? withIdentity(best.join) : best.join;
    if (best.reducer == null) {
      Exprs.conjuncts(join.condition()).forEach(tested::add);
    } else {
      reducers.remove(best.reducer);
    }
    List<Plan.Join> joins = new ArrayList<>(ranked.stream().map(Option::join).toList());
    joins.set(0, join);
    rounds.add(new Round(joins));
    parts.removeIf(part -> part.relations.intersects(best.relations));
    options.removeIf(option -> option.relations.intersects(best.relations));
    add(new Part(join, best.relations));
  }

  /** Notes every join that a new part could take part in. */
  private void add(Part part) {
    for (Part other : parts) {
      List<Expr> links = links(other, part);
      if (!links.isEmpty()) {
        options.add(innerJoin(other, part, links));
      }
    }
    for (Reducer reducer : reducers) {
      if (covers(part.relations, reducer.relations())) {
        Plan.Join it = reducer.join();
        Plan.Join join = new Plan.Join(it.id(), it.span(), part.plan, it.right(), it.match());
        options.add(new Option(join, part.relations, estimator.of(join).rows(), reducer));
      }
    }
    parts.add(part);
  }

  /** What can be tested once two parts meet, less what follows from the rest. */
  private List<Expr> links(Part a, Part b) {
    List<Expr> links = new ArrayList<>();
    for (Edge edge : graph.edges) {
      BitSet read = edge.relations();
      if (read.intersects(a.relations)
          && read.intersects(b.relations)
          && covers(union(a, b), read)) {
        links.add(edge.conjunct());
      }
    }
    for (List<Column> equal : equalSets) {
      Optional<Expr> ofA = firstOf(equal, a);
      Optional<Expr> ofB = ofA.flatMap(_ -> firstOf(equal, b));
      if (ofA.isPresent() && ofB.isPresent()) {
        links.add(Exprs.test(Function.EQUAL, ofA.get(), ofB.get()));
      }
    }
    EqualColumns known = tested.trial();
    links.removeIf(link -> !known.add(link));
    return links;
  }

  private Optional<Expr> firstOf(List<Column> columns, Part part) {
    for (Column column : columns) {
      if (graph.isIn(column, part.relations)) {
        return Optional.of(Expr.of(column));
      }
    }
    return Optional.empty();
  }

  private Option crossJoin() {
    parts.sort(Comparator.comparingDouble(part -> estimator.of(part.plan).rows()));
    return innerJoin(parts.get(0), parts.get(1), List.of());
  }

  /** What was written first stays on the left. Which side is held is decided later. */
  private Option innerJoin(Part a, Part b, List<Expr> links) {
    if (b.relations.nextSetBit(0) < a.relations.nextSetBit(0)) {
      return innerJoin(b, a, links);
    }
    Match match = Match.of(JoinKind.INNER, Exprs.and(links));
    Plan.Join join = new Plan.Join(0, Span.NONE, a.plan, b.plan, match);
    return new Option(join, union(a, b), estimator.of(join).rows(), null);
  }

  /** Takes over the id of the join that tested the same thing, or else of any. */
  private Plan.Join withIdentity(Plan.Join join) {
    List<Expr> links = Exprs.conjuncts(join.condition());
    int at = 0;
    for (int i = 0; i < unusedJoins.size(); i++) {
      if (Exprs.conjuncts(unusedJoins.get(i).condition()).stream().anyMatch(links::contains)) {
        at = i;
      }
    }
    Plan.Join old = unusedJoins.remove(at);
    return new Plan.Join(old.id(), old.span(), join.left(), join.right(), join.match());
  }

  private Plan filter(Plan input, List<Expr> conjuncts) {
    Expr predicate = Exprs.and(conjuncts);
    return conjuncts.isEmpty()
        ? input
        : new Plan.Filter(ids.node(), predicate.span(), input, predicate);
  }

  private static List<Expr> conjuncts(List<Edge> edges) {
    return edges.stream().map(Edge::conjunct).toList();
  }

  private static BitSet union(Part a, Part b) {
    BitSet both = (BitSet) a.relations.clone();
    both.or(b.relations);
    return both;
  }

  private static boolean covers(BitSet have, BitSet needed) {
    return needed.stream().allMatch(have::get);
  }
}
