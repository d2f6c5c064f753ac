package planwalk.planner.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.order.JoinGraph.Reducer;

/**
 * Orders the joins of one graph greedily: of the joins that could come next, it always takes the
 * one with the smallest result. A cross join is the last resort.
 */
final class GreedyOrder {
  private static final int RIVALS_KEPT = 5;

  private record Option(Part part, double rows, @Nullable Reducer reducer) {}

  /** For each join in turn, the one that was taken and then the best of those that it beat. */
  final List<List<Part>> rounds = new ArrayList<>();

  private final Parts maker;
  private final Estimator estimator;
  private final List<Part> parts = new ArrayList<>();
  private final List<Option> options = new ArrayList<>();
  private final List<Reducer> reducers;

  GreedyOrder(Parts maker, Estimator estimator) {
    this.maker = maker;
    this.estimator = estimator;
    this.reducers = new ArrayList<>(maker.graph.reducers);
    maker.leaves.forEach(this::add);
    while (parts.size() > 1) {
      take(options.isEmpty() ? List.of(crossJoin()) : best());
    }
    reduceWhole();
  }

  /** A semi or anti join keeps the same share wherever it goes, so the last need one sort. */
  private void reduceWhole() {
    options.sort(Comparator.comparingDouble(Option::rows));
    for (int i = 0; i < options.size(); i++) {
      Part whole = whole();
      List<Part> round =
          options.stream()
              .skip(i)
              .limit(RIVALS_KEPT)
              .map(option -> maker.reduce(whole, Objects.requireNonNull(option.reducer)))
              .toList();
      rounds.add(round);
      parts.set(0, round.getFirst());
    }
  }

  Part whole() {
    return parts.getFirst();
  }

  private List<Option> best() {
    return options.stream()
        .sorted(Comparator.comparingDouble(Option::rows))
        .limit(RIVALS_KEPT)
        .toList();
  }

  private void take(List<Option> ranked) {
    Option best = ranked.getFirst();
    rounds.add(ranked.stream().map(Option::part).toList());
    reducers.remove(best.reducer);
    parts.removeAll(best.part.inputs);
    options.removeIf(option -> option.part.relations.intersects(best.part.relations));
    add(best.part);
  }

  /** Notes every join that a new part could take part in. */
  private void add(Part part) {
    Predicate<BitSet> isLinked = maker.linkedTo(part.relations);
    for (Part other : parts) {
      if (isLinked.test(other.relations)) {
        options.add(option(maker.join(other, part), null));
      }
    }
    for (Reducer reducer : reducers) {
      if (part.covers(reducer.relations())) {
        options.add(option(maker.reduce(part, reducer), reducer));
      }
    }
    parts.add(part);
  }

  private Option crossJoin() {
    parts.sort(Comparator.comparingDouble(part -> estimator.of(part.plan).rows()));
    return option(maker.join(parts.get(0), parts.get(1)), null);
  }

  private Option option(Part part, @Nullable Reducer reducer) {
    return new Option(part, estimator.of(part.plan).rows(), reducer);
  }
}
