package planwalk.visualizer.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import planwalk.executor.table.Table;
import planwalk.planner.schema.Link;

/**
 * Tables in layers, so that links run from left to right. A link that crosses a layer has a slot of
 * its own there, and so passes between the tables.
 */
final class Layers {
  /** A place in a layer. */
  sealed interface Slot {}

  record Card(Table table) implements Slot {}

  record Passage(Link link, int layer) implements Slot {}

  private final Map<Table, Integer> depths = new HashMap<>();
  private final List<Link> forward = new ArrayList<>();
  private final List<List<Slot>> layers = new ArrayList<>();

  /** Tables without links fill up to {@code wanted} layers evenly. */
  Layers(List<Table> tables, List<Link> links, int wanted) {
    for (Link link : links) {
      if (tables.containsAll(List.of(link.child(), link.parent()))
          && !leadsTo(link.parent(), link.child(), new HashSet<>())) {
        forward.add(link);
      }
    }
    List<Table> loose = new ArrayList<>();
    for (Table table : tables) {
      if (forward.stream().anyMatch(it -> it.child().equals(table) || it.parent().equals(table))) {
        layer(depth(table)).add(new Card(table));
      } else {
        loose.add(table);
      }
    }
    forward.forEach(
        link ->
            route(link).stream()
                .filter(Passage.class::isInstance)
                .forEach(slot -> layer(((Passage) slot).layer()).add(slot)));
    for (int i = 1; i < layers.size(); i++) {
      List<Slot> before = layers.get(i - 1);
      layers.get(i).sort(Comparator.comparingDouble(slot -> pull(slot, before)));
    }
    for (Table table : loose) {
      List<Slot> emptiest =
          layers.size() < wanted
              ? layer(layers.size())
              : Collections.min(layers, Comparator.comparingInt(List::size));
      emptiest.add(new Card(table));
    }
  }

  List<List<Slot>> all() {
    return layers;
  }

  /** The links that can be drawn. One that would close a circle cannot. */
  List<Link> forward() {
    return forward;
  }

  /** The slots that a link visits, from its child to its parent. */
  List<Slot> route(Link link) {
    List<Slot> route = new ArrayList<>(List.of(new Card(link.child())));
    for (int layer = depth(link.child()) + 1; layer < depth(link.parent()); layer++) {
      route.add(new Passage(link, layer));
    }
    route.add(new Card(link.parent()));
    return route;
  }

  /** The mean height at which the links to a slot leave the layer before. */
  private double pull(Slot slot, List<Slot> before) {
    return forward.stream()
        .filter(link -> route(link).indexOf(slot) > 0)
        .mapToDouble(
            link ->
                before.indexOf(route(link).get(route(link).indexOf(slot) - 1))
                    + (double) link.columns().getLast() / link.child().fields().size())
        .average()
        .orElse(0);
  }

  private boolean leadsTo(Table from, Table to, Set<Table> seen) {
    return from.equals(to)
        || (seen.add(from)
            && forward.stream()
                .anyMatch(it -> it.child().equals(from) && leadsTo(it.parent(), to, seen)));
  }

  private int depth(Table table) {
    Integer depth = depths.get(table);
    if (depth == null) {
      depth =
          forward.stream()
              .filter(link -> link.parent().equals(table))
              .mapToInt(link -> depth(link.child()) + 1)
              .max()
              .orElse(0);
      depths.put(table, depth);
    }
    return depth;
  }

  private List<Slot> layer(int depth) {
    while (layers.size() <= depth) {
      layers.add(new ArrayList<>());
    }
    return layers.get(depth);
  }
}
