package planwalk.visualizer.scene;

import java.util.Optional;
import java.util.Set;

/**
 * What the reader has done to the plan trees of a picture: folded parts of them, searched them, or
 * turned to one node.
 *
 * @param plan which of the picture's plans it is held over, where two plans' ids are unrelated
 * @param centre the node to keep in view, in place of the moment's own
 */
public record Lens(int plan, Set<Spot> folded, Set<Spot> found, Optional<Spot> centre) {
  /** A reader who has done nothing yet. */
  public static final Lens CLEAR = new Lens(0, Set.of(), Set.of(), Optional.empty());

  /** Ends the key of an unpainted shape that a view which scrolls should keep in sight. */
  public static final String SIGHT_KEY = "in-sight";

  /** A node of one of the plans. */
  public record Spot(int plan, int nodeId) {}

  public Lens over(int otherPlan) {
    return new Lens(otherPlan, folded, found, centre);
  }

  public Spot spot(int nodeId) {
    return new Spot(plan, nodeId);
  }

  public boolean isFolded(int nodeId) {
    return folded.contains(spot(nodeId));
  }

  public boolean isFound(int nodeId) {
    return found.contains(spot(nodeId));
  }

  /** The id of the centre, if that is in this plan, or else {@link Shape#NO_NODE}. */
  public int centreId() {
    return centre.filter(spot -> spot.plan() == plan).map(Spot::nodeId).orElse(Shape.NO_NODE);
  }
}
