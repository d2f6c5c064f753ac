package planwalk.planner.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Every way to make a set of a graph's members out of two smaller sets without a cross join, with
 * small sets first. A member is a relation or, numbered after those, a semi or anti join.
 *
 * <p>Listing them costs little beside pricing them, so a graph with too many is soon given up.
 */
final class Splits {
  /** Enough for a chain of 22 tables, a star of 9, or 7 that are all linked. */
  static final int MOST = 2000;

  /** The second set may be one semi or anti join, which filters the first. */
  record Split(BitSet first, BitSet second) {}

  final List<Split> all = new ArrayList<>();

  private final Parts parts;
  private final int relations;
  private final List<Set<BitSet>> bySize = new ArrayList<>(List.of(Set.of()));

  Splits(Parts parts) {
    this.parts = parts;
    this.relations = parts.leaves.size();
    bySize.add(new LinkedHashSet<>(parts.leaves.stream().map(leaf -> leaf.relations).toList()));
    for (int size = 2; size <= relations + parts.graph.reducers.size() && !areTooMany(); size++) {
      bySize.add(new LinkedHashSet<>());
      addReductions(size);
      for (int smaller = 1; smaller <= size / 2; smaller++) {
        addJoins(size - smaller, smaller);
      }
    }
  }

  boolean areTooMany() {
    return all.size() > MOST;
  }

  /** Whether the whole graph can be joined without a cross join. */
  boolean reachEverything() {
    return !bySize.getLast().isEmpty();
  }

  private void addReductions(int size) {
    for (BitSet set : bySize.get(size - 1)) {
      for (int i = 0; i < parts.graph.reducers.size() && !areTooMany(); i++) {
        BitSet needed = parts.graph.reducers.get(i).relations();
        if (!set.get(relations + i) && needed.stream().allMatch(set::get)) {
          BitSet reducer = new BitSet();
          reducer.set(relations + i);
          add(set, reducer);
        }
      }
    }
  }

  private void addJoins(int larger, int smaller) {
    for (BitSet a : bySize.get(larger)) {
      Predicate<BitSet> isLinked = parts.linkedTo(a);
      for (BitSet b : bySize.get(smaller)) {
        if (areTooMany()) {
          return;
        }
        boolean isRepeat = larger == smaller && b.nextSetBit(0) < a.nextSetBit(0);
        if (!isRepeat && !a.intersects(b) && isLinked.test(b)) {
          add(a, b);
        }
      }
    }
  }

  private void add(BitSet first, BitSet second) {
    all.add(new Split(first, second));
    bySize.getLast().add(Parts.union(first, second));
  }
}
