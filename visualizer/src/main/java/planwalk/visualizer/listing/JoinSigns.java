package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;

/** The algebra's join signs, which the bundled fonts lack, as strokes. */
final class JoinSigns {
  /** Points on a grid from 0 to 8 across and 0 to 2 down, in which the bow tie runs from 2 to 6. */
  private static final Map<Integer, int[]> STROKES =
      Map.of(
          (int) '⋈', new int[] {4, 1, 2, 0, 2, 2, 6, 0, 6, 2, 4, 1},
          (int) '⋉', new int[] {6, 0, 2, 2, 2, 0, 6, 2},
          (int) '⟕', new int[] {0, 0, 2, 0, 6, 2, 6, 0, 2, 2, 0, 2, 2, 2, 2, 0},
          (int) '⟖', new int[] {8, 0, 6, 0, 2, 2, 2, 0, 6, 2, 8, 2, 6, 2, 6, 0},
          (int) '⟗',
              new int[] {0, 0, 2, 0, 6, 2, 8, 2, 6, 2, 6, 0, 8, 0, 6, 0, 2, 2, 0, 2, 2, 2, 2, 0});

  /** The grid's step across, as a share of the type's size. */
  private static final double STEP = 0.17;

  private JoinSigns() {}

  static boolean has(int codePoint) {
    return STROKES.containsKey(codePoint);
  }

  static double width(int codePoint, double size) {
    int[] grid = Objects.requireNonNull(STROKES.get(codePoint));
    return (Arrays.stream(grid).max().orElseThrow() + 1) * STEP * size;
  }

  /** The sign, starting where text would that was anchored at this point. */
  static Line of(int codePoint, Point at, double size, Ink ink) {
    int[] grid = Objects.requireNonNull(STROKES.get(codePoint));
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < grid.length; i += 2) {
      points.add(at.moved((grid[i] * STEP + 0.04) * size, (grid[i + 1] - 1) * 0.33 * size));
    }
    return Line.through(ink, points).thick(size / 10);
  }
}
