package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Lens;

/**
 * Chooses the part of a plan to show. It grows outwards from the focus for as long as the tree
 * still fits, and whatever it does not reach is folded into cards that say "… 5 more". What the
 * reader has folded stays so, whatever the room.
 */
final class Folding {
  private static final String SCAN = "Scan ";
  private static final int LONGEST_NAME = 10;

  private final Outline plan;
  private final Density density;
  private final Lens lens;
  private final BiFunction<Outline, List<Card>, Card> cardOf;
  private final Map<Integer, Outline> parents = new HashMap<>();

  private record Next(Outline node, double distance) {}

  Folding(Outline plan, Density density, Lens lens, BiFunction<Outline, List<Card>, Card> cardOf) {
    this.plan = plan;
    this.density = density;
    this.lens = lens;
    this.cardOf = cardOf;
    plan.nodes().forEach(node -> node.children().forEach(child -> parents.put(child.id(), node)));
  }

  Card whole() {
    return cards(plan, _ -> true);
  }

  /**
   * A node that is folded away is stood in for by the fold's own, and an unknown one by the root.
   */
  Card around(int nodeId, Set<Integer> favoured, Predicate<Card> fits) {
    Outline focus =
        plan.pathTo(nodeId).stream()
            .filter(node -> lens.isFolded(node.id()) || node.id() == nodeId)
            .findFirst()
            .orElse(plan);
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
      if (!lens.isFolded(node.id())) {
        node.children().forEach(child -> neighbours.put(child.id(), new Next(child, 1)));
      }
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
    return fold(rest, "… " + rest.size() + " more", List.of(cards));
  }

  private Card cards(Outline node, Predicate<Outline> isShown) {
    if (lens.isFolded(node.id()) && !node.children().isEmpty()) {
      List<Outline> below = node.nodes().skip(1).toList();
      return cardOf.apply(node, List.of(fold(below, below.size() + " folded", List.of())));
    }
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

  private Card fold(List<Outline> hidden, String words, List<Card> children) {
    long found = hidden.stream().filter(node -> lens.isFound(node.id())).count();
    String title = words + (found == 0 ? "" : ", " + found + " found");
    return Card.fold(hidden, title, density, children);
  }

  /** A fold of one table and what is done to it is named after it, as in "… student + 1". */
  private static Optional<String> tableOf(List<Outline> hidden) {
    List<Outline> leaves = hidden.stream().filter(node -> node.children().isEmpty()).toList();
    return Optional.of(leaves.getFirst().title())
        .filter(title -> leaves.size() == 1 && title.startsWith(SCAN))
        .map(title -> title.substring(SCAN.length()))
        .filter(name -> name.length() <= LONGEST_NAME);
  }

  private void foldInto(List<Card> cards, List<Outline> hidden) {
    if (!hidden.isEmpty()) {
      String above = hidden.size() == 1 ? "" : " + " + (hidden.size() - 1);
      cards.add(
          fold(
              List.copyOf(hidden),
              "… " + tableOf(hidden).map(table -> table + above).orElse(hidden.size() + " more"),
              List.of()));
      hidden.clear();
    }
  }
}
