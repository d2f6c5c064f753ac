package planwalk.app.state;

import java.util.Optional;
import java.util.stream.DoubleStream;
import planwalk.visualizer.scene.Theme;

/**
 * How the window looks and moves.
 *
 * @param sideShare of the width, for the query and the plan
 * @param queryShare of that side's height
 * @param reducedMotion nothing to follow the platform
 * @param toured whether the tour has been shown
 */
public record Appearance(
    int width,
    int height,
    boolean maximized,
    double sideShare,
    double queryShare,
    Theme theme,
    double zoom,
    double speed,
    Optional<Boolean> reducedMotion,
    boolean toured) {
  public static final Appearance FRESH =
      new Appearance(1440, 900, false, 0.28, 0.38, Theme.LIGHT, 1, 1, Optional.empty(), false);

  public Appearance {
    if (!DoubleStream.of(width, height, zoom, speed).allMatch(it -> it > 0 && Double.isFinite(it))
        || !DoubleStream.of(sideShare, queryShare).allMatch(it -> it >= 0 && it <= 1)) {
      throw new IllegalArgumentException("a size is out of range");
    }
  }
}
