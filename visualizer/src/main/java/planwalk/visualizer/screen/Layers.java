package planwalk.visualizer.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import javafx.scene.Group;
import javafx.scene.Node;

/**
 * Keeps nodes in order, a few to a group. JavaFX repaints the whole of a group when one of its
 * children comes or goes, or more than a dozen change, so small groups keep a step's repainting to
 * what it touched.
 */
final class Layers {
  private static final int USUAL_SIZE = 8;
  private static final int LARGEST_SIZE = 40;

  private final Group root = new Group();
  private final List<Group> layers = new ArrayList<>();

  Group root() {
    return root;
  }

  /** Shows these nodes, the first at the back. */
  void hold(List<Node> nodes) {
    List<List<Node>> shares = leftInPlace(nodes);
    if (layers.isEmpty() || shares.stream().anyMatch(share -> share.size() > LARGEST_SIZE)) {
      shares = dealt(nodes);
    }
    while (layers.size() < shares.size()) {
      layers.add(new Group());
      root.getChildren().add(layers.getLast());
    }
    for (int i = 0; i < layers.size(); i++) {
      List<Node> share = i < shares.size() ? shares.get(i) : List.of();
      if (!share.equals(layers.get(i).getChildren())) {
        layers.get(i).getChildren().setAll(share);
      }
    }
  }

  /** Each node stays in its layer if the order allows, or else joins the node before it. */
  private List<List<Node>> leftInPlace(List<Node> nodes) {
    List<List<Node>> shares = new ArrayList<>();
    for (Node node : nodes) {
      int layer = node.getParent() instanceof Group parent ? layers.indexOf(parent) : 0;
      while (shares.size() <= layer) {
        shares.add(new ArrayList<>());
      }
      shares.getLast().add(node);
    }
    return shares;
  }

  private static List<List<Node>> dealt(List<Node> nodes) {
    return nodes.stream().gather(Gatherers.windowFixed(USUAL_SIZE)).toList();
  }
}
