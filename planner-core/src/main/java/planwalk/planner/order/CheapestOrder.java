package planwalk.planner.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.planner.cost.Price;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.Moves.Move;

/**
 * Orders the joins of one graph by dynamic programming. The cheapest plan for a set of tables joins
 * plans for two smaller sets, so sets are solved by size. Each keeps its cheapest plan, and the
 * cheapest for each order of rows that could be of use later.
 */
final class CheapestOrder {
  /**
   * A plan for a set.
   *
   * @param inputs the plans that it joins
   * @param order as much of the order of its rows as could be of use
   */
  record Entry(Part part, List<Entry> inputs, Price total, List<Set<Column>> order) {}

  /**
   * What became of a set.
   *
   * @param ranked the cheapest plan for each way to split it, best first
   * @param kept the best, and then any that are kept for their order
   */
  record Solution(List<Entry> ranked, List<Entry> kept) {
    Entry best() {
      return kept.getFirst();
    }
  }

  private static final Comparator<Entry> CHEAPEST = Comparator.comparing(Entry::total);

  /** Small sets first. */
  final Map<RelationSet, Solution> table = new LinkedHashMap<>();

  private final Parts parts;
  private final Estimator estimator;
  private final Pricer pricer;

  CheapestOrder(
      Parts parts, Splits splits, Estimator estimator, Pricer pricer, UsefulOrders useful) {
    this.parts = parts;
    this.estimator = estimator;
    this.pricer = pricer;
    for (Part leaf : parts.leaves) {
      List<Entry> only = List.of(new Entry(leaf, List.of(), Price.NOTHING, List.of()));
      table.put(leaf.relations, new Solution(only, only));
    }
    splits.bySet.forEach((set, moves) -> table.put(set, solve(moves, useful.after(set))));
  }

  Solution of(RelationSet set) {
    return requireNonNull(table.get(set));
  }

  private Solution solve(List<Move> moves, Set<Column> wanted) {
    List<Entry> plain =
        moves.stream()
            .map(move -> join(move, of(move.left()).best(), of(move.right()).best(), wanted))
            .toList();
    Plan typical = typical(plain);
    List<Entry> ranked = new ArrayList<>();
    Map<List<Set<Column>>, Entry> byOrder = new LinkedHashMap<>();
    for (int i = 0; i < moves.size(); i++) {
      List<Entry> variants = variants(moves.get(i), plain.get(i), wanted);
      ranked.add(Collections.min(variants, CHEAPEST));
      for (Entry entry : variants) {
        byOrder.merge(entry.order, entry, (old, it) -> CHEAPEST.compare(it, old) < 0 ? it : old);
      }
    }
    ranked.sort(CHEAPEST);
    Entry best = ranked.getFirst();
    byOrder.remove(List.<Set<Column>>of());
    byOrder.remove(best.order);
    List<Entry> kept = new ArrayList<>(List.of(best));
    kept.addAll(byOrder.values());
    kept.forEach(entry -> estimator.share(entry.part.plan, typical));
    return new Solution(ranked, kept);
  }

  /**
   * A set has one size however it is joined, but the formulas give each split its own. The middle
   * one stands for them all: it does not depend on which comes first, or on one that is far out.
   */
  private Plan typical(List<Entry> rivals) {
    return rivals.stream()
        .map(entry -> entry.part.plan)
        .sorted(Comparator.comparingDouble(plan -> estimator.of(plan).rows()))
        .toList()
        .get(rivals.size() / 2);
  }

  /** One move, made with inputs that are sorted by its keys, or so as to leave its rows sorted. */
  private List<Entry> variants(Move move, Entry plain, Set<Column> wanted) {
    Set<Column> read = new HashSet<>(Plans.columnsRead(plain.part.join()));
    boolean mayLeaveOrder = !Collections.disjoint(read, wanted);
    List<Entry> variants = new ArrayList<>();
    for (Entry left : candidates(move.left(), read)) {
      for (Entry right : candidates(move.right(), read)) {
        Entry cheapest = variants.isEmpty() ? plain : join(move, left, right, wanted);
        variants.add(cheapest);
        if (mayLeaveOrder) {
          pricer
              .merging(cheapest.part.join())
              .ifPresent(it -> variants.add(entry(cheapest.part.merging(it), left, right, wanted)));
        }
      }
    }
    return variants;
  }

  private List<Entry> candidates(RelationSet set, Set<Column> keys) {
    List<Entry> kept = of(set).kept;
    List<Entry> candidates = new ArrayList<>(List.of(kept.getFirst()));
    kept.stream()
        .skip(1)
        .filter(entry -> !Collections.disjoint(entry.order.getFirst(), keys))
        .forEach(candidates::add);
    return candidates;
  }

  private Entry join(Move move, Entry left, Entry right, Set<Column> wanted) {
    return entry(parts.join(move, left.part, right.part), left, right, wanted);
  }

  private Entry entry(Part part, Entry left, Entry right, Set<Column> wanted) {
    Price lastJoin = pricer.price(part.join());
    return new Entry(
        part,
        List.of(left, right),
        left.total.plus(right.total).plus(lastJoin),
        UsefulOrders.cut(pricer.order(part.plan), wanted));
  }
}
