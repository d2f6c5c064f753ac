package planwalk.visualizer.choose;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.JoinSearch.Link;
import planwalk.visualizer.scene.Rect;

/**
 * Places the tables of a join graph round a ring, with those that are linked next to each other.
 */
final class Ring {
  /** How far each half of the ring curves round. At 1 the halves would meet. */
  private static final double CURVE = 0.92;

  private Ring() {}

  /** A box of this size for each relation, by its number. */
  static List<Rect> place(JoinSearch search, Rect area, double width, double height) {
    List<Integer> sequence = sequence(search);
    int top = sequence.size() / 2;
    List<Rect> boxes = new ArrayList<>();
    for (int relation = 0; relation < sequence.size(); relation++) {
      int at = sequence.indexOf(relation);
      boolean isTop = at < top;
      int count = isTop ? top : sequence.size() - top;
      double across = across(isTop ? at : count - 1 - (at - top), count);
      double out = bulge(across) / bulge(across(count / 2, count));
      double x = area.centerX() + across * (count == 2 ? 0.7 : 1) * (area.width() - width) / 2;
      double y = area.centerY() + (isTop ? -out : out) * (area.height() - height) / 2;
      boxes.add(new Rect(x - width / 2, y - height / 2, width, height));
    }
    return boxes;
  }

  /** How many boxes the fuller half has. */
  static int widest(JoinSearch search) {
    return (search.relations().size() + 1) / 2;
  }

  /** From −1 at the left to 1 at the right. */
  private static double across(int place, int count) {
    return count == 1 ? 0 : 2.0 * place / (count - 1) - 1;
  }

  private static double bulge(double across) {
    return Math.sqrt(1 - Math.pow(across * CURVE, 2));
  }

  /** Depth first, which leaves a tree's edges uncrossed. */
  private static List<Integer> sequence(JoinSearch search) {
    List<List<Integer>> neighbours = new ArrayList<>();
    search.relations().forEach(_ -> neighbours.add(new ArrayList<>()));
    for (Link link : search.links()) {
      if (!link.isInferred()) {
        ends(link).forEach(end -> neighbours.get(end).addAll(ends(link)));
      }
    }
    Set<Integer> seen = new LinkedHashSet<>();
    for (int relation = 0; relation < neighbours.size(); relation++) {
      visit(relation, neighbours, seen);
    }
    return List.copyOf(seen);
  }

  private static void visit(int relation, List<List<Integer>> neighbours, Set<Integer> seen) {
    if (seen.add(relation)) {
      neighbours.get(relation).forEach(next -> visit(next, neighbours, seen));
    }
  }

  static List<Integer> ends(Link link) {
    return Stream.concat(link.left().stream(), link.right().stream()).toList();
  }
}
