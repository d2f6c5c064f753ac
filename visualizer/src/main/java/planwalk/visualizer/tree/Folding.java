package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;

/**
 * Chooses the part of a plan to show. It grows outwards from the focus for as long as the tree
 * still fits, and whatever it does not reach is folded into cards that say "… 5 more".
 */
final class Folding {
  private final Outline plan;
  private final Density density;
  private final BiFunction<Outline, List<Card>, Card> cardOf;
  private final Map<Integer, Outline> parents = new HashMap<>();

  private record Next(Outline node, double distance) {}

  Folding(Outline plan, Density density, BiFunction<Outline, List<Card>, Card> cardOf) {
    this.plan = plan;
    this.density = density;
    this.cardOf = cardOf;
    plan.nodes().forEach(node -> node.children().forEach(child -> parents.put(child.id(), node)));
  }

  Card whole() {
    return cards(plan, _ -> true);
  }

  Card around(Outline focus, Set<Integer> favoured, Predicate<Card> fits) {
    Set<Integer> shown = new HashSet<>();
    PriorityQueue<Next> frontier =
        new PriorityQueue<>(
            Comparator.comparingDouble(Next::distance).thenComparingInt(next -> next.node().id()));
    frontier.add(new Next(focus, 0));
    while (!frontier.isEmpty()) {
      Next next = frontier.remove();
      Outline node = next.node();
      shown.add(node.id());
      if (shown.size() > 1 && !fits.test(cards(focus, shown))) {
        shown.remove(node.id());
        continue;
      }
      // A node's inputs say more about it than its parent does, and a changed node most of all.
      Map<Integer, Next> neighbours = new HashMap<>();
      node.children().forEach(child -> neighbours.put(child.id(), new Next(child, 1)));
      Outline parent = parents.get(node.id());
      if (parent != null) {
        neighbours.put(parent.id(), new Next(parent, 1.5));
      }
      neighbours.keySet().removeAll(shown);
      neighbours.forEach(
          (id, step) -> {
            double length = favoured.contains(id) ? 0.1 : step.distance();
            frontier.add(new Next(step.node(), next.distance() + length));
          });
    }
    // In a sliver of room even the folds give way, those above first.
    return Stream.of(cards(focus, shown), cards(focus, node -> shown.contains(node.id())))
        .filter(fits)
        .findFirst()
        .orElseGet(() -> cardOf.apply(focus, List.of()));
  }

  private Card cards(Outline focus, Set<Integer> shown) {
    Outline top = focus;
    for (Outline up = focus; up != null && shown.contains(up.id()); up = parents.get(up.id())) {
      top = up;
    }
    Card cards = cards(top, node -> shown.contains(node.id()));
    if (top.id() == plan.id()) {
      return cards;
    }
    Set<Integer> below = new HashSet<>();
    top.nodes().forEach(node -> below.add(node.id()));
    List<Outline> rest = plan.nodes().filter(node -> !below.contains(node.id())).toList();
    return Card.fold(rest, density, List.of(cards));
  }

  private Card cards(Outline node, Predicate<Outline> isShown) {
    List<Card> children = new ArrayList<>();
    List<Outline> hidden = new ArrayList<>();
    for (Outline child : node.children()) {
      if (isShown.test(child)) {
        foldInto(children, hidden);
        children.add(cards(child, isShown));
      } else {
        child.nodes().forEach(hidden::add);
        // A join must be seen to have two inputs. A long row of subqueries shares one fold.
        if (node.children().size() <= 2) {
          foldInto(children, hidden);
        }
      }
    }
    foldInto(children, hidden);
    return cardOf.apply(node, children);
  }

  private void foldInto(List<Card> cards, List<Outline> hidden) {
    if (!hidden.isEmpty()) {
      cards.add(Card.fold(List.copyOf(hidden), density, List.of()));
      hidden.clear();
    }
  }
}
