package planwalk.visualizer.tree;

import java.util.EnumSet;
import java.util.function.Predicate;
import planwalk.visualizer.scene.TextStyle;

/** How tightly a tree is drawn. A tree takes the first that fits, and folds only at the last. */
public enum Density {
  GRAND(15, 13, 10, 340, 3, true),
  ROOMY(13.5, 12, 7, 290, 2, true),
  NARROW(13, 11.5, 6, 200, 2, true),
  TALL(13, 11.5, 5.5, 130, 3, false),
  PLAIN(13, 11.5, 4.5, 250, 2, false),
  COMPACT(12, 11, 3, 200, 2, false),
  SHORT(12, 11, 3, 220, 1, false),
  SLIM(12, 11, 3, 150, 2, false),
  TIGHT(12, 11, 3, 164, 1, false);

  /** For a plan that is shown whole, to scroll over. */
  public static final Density UNFOLDED = COMPACT;

  private final double titleSize;
  private final double detailSize;
  final double padding;
  final double maxWidth;
  final int detailLines;

  /** Whether even a projection or a scan that the moment is not about shows its columns. */
  final boolean showsColumns;

  Density(
      double titleSize,
      double detailSize,
      double padding,
      double maxWidth,
      int detailLines,
      boolean showsColumns) {
    this.titleSize = titleSize;
    this.detailSize = detailSize;
    this.padding = padding;
    this.maxWidth = maxWidth;
    this.detailLines = detailLines;
    this.showsColumns = showsColumns;
  }

  /** The first from this one on that fits, or else the tightest. */
  Density orTighterUntil(Predicate<Density> fits) {
    return EnumSet.range(this, TIGHT).stream().filter(fits).findFirst().orElse(TIGHT);
  }

  /** Whether width is so scarce that a join's algorithm goes on a line of its own. */
  boolean stacksTitles() {
    return maxWidth < 170;
  }

  TextStyle title() {
    return TextStyle.LABEL.sized(titleSize);
  }

  TextStyle detail() {
    return TextStyle.CODE.sized(detailSize);
  }

  double sidePadding() {
    return 4 + 1.4 * padding;
  }

  double titleHeight() {
    return titleSize + 4;
  }

  double detailHeight() {
    return detailSize + 3;
  }

  double gapBetweenNodes() {
    return 6 + 3 * padding;
  }

  double gapBetweenLevels() {
    return 8 + 2 * padding;
  }
}
