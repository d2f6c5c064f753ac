package planwalk.planner.order;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.order.Moves.Move;

/**
 * Orders the joins of one graph greedily: of the joins that could come next, it always takes the
 * one with the smallest result. A cross join is the last resort.
 */
final class GreedyOrder {
  private static final int RIVALS_KEPT = 4;

  /** The join that was taken and then the best of those that it beat, out of so many. */
  record Round(List<Part> ranked, int options) {}

  private record Option(Part part, double rows) {}

  final List<Round> rounds = new ArrayList<>();

  private final Parts maker;
  private final Estimator estimator;
  private final Runnable checkStopped;
  private final List<Part> parts = new ArrayList<>();
  private final List<Option> options = new ArrayList<>();

  GreedyOrder(Parts maker, Estimator estimator, Runnable checkStopped) {
    this.checkStopped = checkStopped;
    this.maker = maker;
    this.estimator = estimator;
    maker.leaves.forEach(this::add);
    while (!options.isEmpty() || addCrossJoin()) {
      options.sort(Comparator.comparingDouble(Option::rows));
      List<Part> ranked = options.stream().limit(RIVALS_KEPT).map(Option::part).toList();
      rounds.add(new Round(ranked, options.size()));
      Part taken = ranked.getFirst();
      parts.removeAll(taken.inputs);
      options.removeIf(option -> option.part.relations.overlaps(taken.relations));
      add(taken);
    }
  }

  /** Absent if the joins that it took leave no valid way to join the rest. */
  Optional<Part> whole() {
    return parts.size() == 1 ? Optional.of(parts.getFirst()) : Optional.empty();
  }

  /** Notes every join that a new part could take part in. */
  private void add(Part part) {
    RelationSet neighbours = maker.moves.neighbours(part.relations);
    for (Part other : parts) {
      if (neighbours.overlaps(other.relations)) {
        maker
            .moves
            .between(other.relations, part.relations)
            .filter(move -> !move.isCross())
            .ifPresent(move -> addOption(move, other, part));
      }
    }
    parts.add(part);
  }

  /** Of the two smallest parts that may be crossed, if there are any. */
  private boolean addCrossJoin() {
    parts.sort(Comparator.comparingDouble(part -> estimator.of(part.plan).rows()));
    for (int larger = 1; larger < parts.size(); larger++) {
      for (Part smaller : parts.subList(0, larger)) {
        Optional<Move> move = maker.moves.between(smaller.relations, parts.get(larger).relations);
        if (move.isPresent()) {
          addOption(move.get(), smaller, parts.get(larger));
          return true;
        }
      }
    }
    return false;
  }

  private void addOption(Move move, Part a, Part b) {
    checkStopped.run();
    boolean isLeft = move.left().equals(a.relations);
    Part joined = maker.join(move, isLeft ? a : b, isLeft ? b : a);
    options.add(new Option(joined, estimator.of(joined.plan).rows()));
  }
}
