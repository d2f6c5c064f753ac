package planwalk.visualizer.scene;

import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Words;

/**
 * A figure with an identity.
 *
 * @param key shapes with the same key in two scenes are one thing, which a tween moves
 * @param tooltip what hovering over it shows
 * @param nodeId the plan node that a click on it selects, or {@link #NO_NODE}
 * @param target what a click on it asks about
 * @param origin the key of the shape that it comes out of when it enters, and returns to
 */
public record Shape(
    String key,
    Figure figure,
    double opacity,
    @Nullable String tooltip,
    int nodeId,
    @Nullable Target target,
    @Nullable String origin) {
  public static final int NO_NODE = -1;

  /** A value or an expression that a tooltip quotes may be far longer than a screen holds. */
  private static final int LONGEST_TOOLTIP = 2000;

  public Shape {
    tooltip = tooltip == null ? null : Words.abridged(tooltip, LONGEST_TOOLTIP);
  }

  public Shape showing(Figure newFigure, double newOpacity) {
    return new Shape(key, newFigure, newOpacity, tooltip, nodeId, target, origin);
  }
}
