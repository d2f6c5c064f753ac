package planwalk.planner.order;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import planwalk.planner.order.Moves.Move;

/**
 * Every valid way to make a set of a graph's relations out of two smaller sets.
 *
 * <p>Listing them costs little beside pricing them, so a graph with too many is soon given up.
 */
final class Splits {
  /** Enough for a chain of 22 tables, a star of 9, or 7 that are all linked. */
  static final int MOST = 2000;

  /** Small sets first. */
  final Map<RelationSet, List<Move>> bySet = new LinkedHashMap<>();

  private final Moves moves;
  private final List<List<RelationSet>> bySize = new ArrayList<>(List.of(List.of()));
  private int count;

  Splits(Moves moves) {
    this.moves = moves;
    bySize.add(moves.graph.everything.stream().mapToObj(RelationSet::of).toList());
    for (int size = 2; size <= moves.graph.relations.size() && !areTooMany(); size++) {
      bySize.add(new ArrayList<>());
      for (int smaller = 1; smaller <= size / 2; smaller++) {
        addJoins(size - smaller, smaller);
      }
    }
  }

  boolean areTooMany() {
    return count > MOST;
  }

  boolean reachEverything() {
    return bySet.containsKey(moves.graph.everything);
  }

  private void addJoins(int larger, int smaller) {
    for (RelationSet a : bySize.get(larger)) {
      RelationSet neighbours = moves.neighbours(a);
      for (RelationSet b : bySize.get(smaller)) {
        if (areTooMany()) {
          return;
        }
        boolean isRepeat = larger == smaller && b.first() < a.first();
        if (!isRepeat && !a.overlaps(b) && neighbours.overlaps(b)) {
          moves.between(a, b).ifPresent(this::add);
        }
      }
    }
  }

  private void add(Move move) {
    List<Move> rivals = bySet.computeIfAbsent(move.both(), _ -> new ArrayList<>());
    if (rivals.isEmpty()) {
      bySize.getLast().add(move.both());
    }
    rivals.add(move);
    count++;
  }
}
