package planwalk.planner.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import planwalk.planner.cost.Price;
import planwalk.planner.logical.Plan;

/**
 * Orders the joins of one graph by dynamic programming. The cheapest plan for a set of tables joins
 * the cheapest plans for two smaller sets, so sets are solved by size and each keeps one plan.
 */
final class CheapestOrder {
  /** A plan for a set: the plans that it joins, and the price of that last join. */
  record Entry(BitSet set, Part part, List<Entry> inputs, Price lastJoin, Price total) {}

  private final Map<BitSet, Entry> best = new HashMap<>();
  private final Map<BitSet, List<Entry>> tried = new HashMap<>();
  private final Parts parts;
  private final Function<Plan.Join, Price> pricer;

  CheapestOrder(Parts parts, Splits splits, Function<Plan.Join, Price> pricer) {
    this.parts = parts;
    this.pricer = pricer;
    for (Part leaf : parts.leaves) {
      best.put(
          leaf.relations, new Entry(leaf.relations, leaf, List.of(), Price.NOTHING, Price.NOTHING));
    }
    for (Splits.Split split : splits.all) {
      Entry entry = price(split);
      tried.computeIfAbsent(entry.set, _ -> new ArrayList<>()).add(entry);
      best.merge(
          entry.set, entry, (old, rival) -> rival.total.compareTo(old.total) < 0 ? rival : old);
    }
  }

  private Entry price(Splits.Split split) {
    Entry first = requireNonNull(best.get(split.first()));
    int reducer = split.second().nextSetBit(0) - parts.leaves.size();
    List<Entry> inputs =
        reducer < 0 ? List.of(first, requireNonNull(best.get(split.second()))) : List.of(first);
    Part part =
        reducer < 0
            ? parts.join(first.part, inputs.getLast().part)
            : parts.reduce(first.part, parts.graph.reducers.get(reducer));
    Price lastJoin = pricer.apply(part.join());
    Price total = inputs.stream().map(Entry::total).reduce(lastJoin, Price::plus);
    return new Entry(Parts.union(split.first(), split.second()), part, inputs, lastJoin, total);
  }

  Entry whole() {
    BitSet everything = new BitSet();
    everything.set(0, parts.leaves.size() + parts.graph.reducers.size());
    return requireNonNull(best.get(everything));
  }

  /** For each join of the cheapest plan, inputs first, the plans tried for its set by price. */
  List<List<Entry>> rounds() {
    List<List<Entry>> rounds = new ArrayList<>();
    addRounds(whole(), rounds);
    return rounds;
  }

  private void addRounds(Entry entry, List<List<Entry>> rounds) {
    entry.inputs.forEach(input -> addRounds(input, rounds));
    List<Entry> rivals = tried.get(entry.set);
    if (rivals != null) {
      rounds.add(rivals.stream().sorted(Comparator.comparing(Entry::total)).toList());
    }
  }
}
