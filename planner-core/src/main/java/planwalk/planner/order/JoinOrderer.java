package planwalk.planner.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import planwalk.planner.cost.Price;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.CheapestOrder.Entry;
import planwalk.planner.walk.Choice;

/** Puts the joins of each {@link JoinGraph} of a plan in order. */
public final class JoinOrderer {
  /** Even the greedy search takes time in the cube of this, when all share one key. */
  private static final int MOST_ORDERED = 200;

  private final Estimator estimator;
  private final Runnable checkStopped;
  private final Ids ids;
  private final Pricer pricer;
  private final List<Together> asked;
  private final List<Supplier<List<Choice.JoinOrder>>> descriptions = new ArrayList<>();

  /** The check is run throughout a long search, and ends it by throwing. */
  public JoinOrderer(
      Estimator estimator, Ids ids, Pricer pricer, List<Together> asked, Runnable checkStopped) {
    this.checkStopped = checkStopped;
    this.estimator = estimator;
    this.ids = ids;
    this.pricer = pricer;
    this.asked = asked;
  }

  public Plan order(Plan plan) {
    return order(plan, SortAbove.NONE);
  }

  private Plan order(Plan node, SortAbove above) {
    if (JoinGraph.startsAt(node)) {
      return order(new JoinGraph(node, this::order), above);
    }
    // A sort under a limit keeps only the first rows, and so costs too little to plan for.
    if (node instanceof Plan.Limit limit && limit.input() instanceof Plan.Sort sort) {
      return Plans.withInput(limit, Plans.withInput(sort, order(sort.input())));
    }
    return Plans.mapInputs(node, input -> order(input, above.through(node)));
  }

  private Plan order(JoinGraph graph, SortAbove above) {
    Map<RelationSet, Together> groups = groups(graph);
    Moves moves = new Moves(graph, groups.keySet());
    Parts parts = new Parts(moves, ids);
    Finisher finisher = new Finisher(graph, estimator, pricer, ids);
    if (graph.relations.size() > MOST_ORDERED && groups.isEmpty()) {
      return finisher.finish(parts.asWritten());
    }
    OrderText text = new OrderText(parts, estimator, !groups.isEmpty(), pricer.countsCpu());
    Splits splits = new Splits(moves);
    if (splits.areTooMany()) {
      GreedyOrder greedy = new GreedyOrder(parts, estimator, checkStopped);
      if (greedy.whole().isPresent()) {
        Plan plan = finisher.finish(greedy.whole().get());
        descriptions.add(() -> new GreedyText(text, greedy).describe(plan));
        return plan;
      }
    } else if (splits.reachEverything()) {
      UsefulOrders useful = new UsefulOrders(moves, above.keys());
      CheapestOrder cheapest = new CheapestOrder(parts, splits, estimator, pricer, useful);
      Function<Entry, Price> sorting =
          entry -> above.over(entry.part().plan).map(pricer::price).orElse(Price.NOTHING);
      Entry winner =
          Collections.min(
              cheapest.of(graph.everything).kept(),
              Comparator.comparing(entry -> entry.total().plus(sorting.apply(entry))));
      Plan plan = finisher.finish(winner.part());
      descriptions.add(() -> new CheapestText(text, cheapest, winner, sorting).describe(plan));
      return plan;
    }
    refuseAny(groups, splits);
    return finisher.finish(parts.asWritten());
  }

  /** What is asked of this graph, by the relations that it names. */
  private Map<RelationSet, Together> groups(JoinGraph graph) {
    Map<RelationSet, Together> groups = new LinkedHashMap<>();
    for (Together together : asked) {
      RelationSet group =
          graph.everything.stream()
              .filter(
                  i ->
                      Plans.nodes(graph.relations.get(i))
                          .anyMatch(node -> together.nodeIds().contains(node.id())))
              .mapToObj(RelationSet::of)
              .reduce(RelationSet.NONE, RelationSet::union);
      if (group.size() > 1) {
        groups.putIfAbsent(group, together);
      }
    }
    return groups;
  }

  /** Blames the smallest group that could not be joined, or else the largest. */
  private static void refuseAny(Map<RelationSet, Together> groups, Splits splits) {
    Comparator<RelationSet> bySize = Comparator.comparingInt(RelationSet::size);
    groups.keySet().stream()
        .filter(group -> !splits.bySet.containsKey(group))
        .min(bySize)
        .or(() -> groups.keySet().stream().max(bySize))
        .map(groups::get)
        .ifPresent(
            together -> {
              throw together.ifImpossible().get();
            });
  }

  /** The moments of each search that had three or more relations. */
  public List<Choice.JoinOrder> describe() {
    return descriptions.stream().flatMap(it -> it.get().stream()).toList();
  }
}
