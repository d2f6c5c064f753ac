package planwalk.visualizer.tree;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.abego.treelayout.Configuration.AlignmentInLevel;
import org.abego.treelayout.Configuration.Location;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.DefaultConfiguration;
import org.abego.treelayout.util.DefaultTreeForTreeLayout;
import planwalk.visualizer.scene.Rect;

/** Where each card of a tree goes, parents first. */
record Layout(Card root, Map<Card, Rect> places, Rect bounds) {
  private static final NodeExtentProvider<Card> EXTENTS =
      new NodeExtentProvider<>() {
        @Override
        public double getWidth(Card card) {
          return card.width;
        }

        @Override
        public double getHeight(Card card) {
          return card.height;
        }
      };

  static Layout of(Card root, double gapBetweenLevels, double gapBetweenNodes) {
    DefaultTreeForTreeLayout<Card> tree = new DefaultTreeForTreeLayout<>(root);
    List<Card> cards = new ArrayList<>(List.of(root));
    for (int i = 0; i < cards.size(); i++) {
      Card parent = cards.get(i);
      parent.children.forEach(child -> tree.addChild(parent, child));
      cards.addAll(parent.children);
    }
    Map<Card, Rectangle2D.Double> found =
        new TreeLayout<>(
                tree,
                EXTENTS,
                new DefaultConfiguration<>(
                    gapBetweenLevels, gapBetweenNodes, Location.Top, AlignmentInLevel.TowardsRoot))
            .getNodeBounds();
    Map<Card, Rect> places = new LinkedHashMap<>();
    for (Card card : cards) {
      Rectangle2D place = Objects.requireNonNull(found.get(card));
      places.put(card, new Rect(place.getX(), place.getY(), card.width, card.height));
    }
    return new Layout(root, places, places.values().stream().reduce(Rect::union).orElseThrow());
  }

  Rect place(Card card) {
    return Objects.requireNonNull(places.get(card));
  }

  /** The card and its ancestors, nearest first. */
  List<Card> pathUpFrom(Card card) {
    List<Card> path = new ArrayList<>(List.of(card));
    for (Card candidate : List.copyOf(places.keySet()).reversed()) {
      if (candidate.children.contains(path.getLast())) {
        path.add(candidate);
      }
    }
    return path;
  }

  boolean fits(Rect area) {
    return bounds.width() <= area.width() && bounds.height() <= area.height();
  }

  /** How many gaps there are between its levels. */
  int depth() {
    return depth(root);
  }

  private static int depth(Card card) {
    return card.children.stream().mapToInt(child -> 1 + depth(child)).max().orElse(0);
  }

  /** Moved to hang from the top of an area, in the middle. */
  Layout hungIn(Rect area) {
    double dx = area.centerX() - bounds.centerX();
    double dy = area.y() - bounds.y();
    Map<Card, Rect> moved = new LinkedHashMap<>();
    places.forEach((card, place) -> moved.put(card, place.moved(dx, dy)));
    return new Layout(root, moved, bounds.moved(dx, dy));
  }
}
