package planwalk.visualizer.run.parts;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/**
 * Rows side by side in equal places: a frame, a chain or a disk page. If there are more rows than
 * places, the last place counts the rest.
 */
public record RowStrip(Rect area, int places, double chipWidth, double gap) {
  private static final double NARROWEST = 24;
  private static final double WIDEST_KEY = 120;

  /** Fills the area with as many places as wanted, or as leave each its least width. */
  public static RowStrip filling(Rect area, long wanted, double least, double gap) {
    int places = Math.clamp(wanted, 1, Excerpt.fit(area.width() + gap, least + gap));
    return new RowStrip(area, places, (area.width() + gap) / places - gap, gap);
  }

  /** The width in which every one of these keys can be read. */
  public static double keyWidth(List<Chips> groups) {
    double widest =
        groups.stream()
            .flatMap(group -> group.shown().stream())
            .mapToDouble(chip -> Sheet.chipWidth(chip.key()))
            .max()
            .orElse(0);
    boolean counted = groups.stream().anyMatch(group -> group.hidden() > 0);
    return Math.clamp(widest, counted ? 2 * NARROWEST + 8 : NARROWEST, WIDEST_KEY);
  }

  public Rect place(int index) {
    return area.column(index * (chipWidth + gap), chipWidth);
  }

  /**
   * Draws the rows that fit, including the first that is wanted.
   *
   * @return how many places are in use
   */
  public int draw(
      Sheet sheet, String key, Chips rows, Predicate<Chip> wanted, BiConsumer<Chip, Rect> drawRow) {
    boolean all = rows.hidden() == 0 && rows.count() <= places;
    int focus =
        IntStream.range(0, rows.shown().size())
            .filter(i -> wanted.test(rows.shown().get(i)))
            .findFirst()
            .orElse(0);
    List<Chip> shown = Excerpt.around(rows.shown(), all ? places : places - 1, focus);
    for (int i = 0; i < shown.size(); i++) {
      drawRow.accept(shown.get(i), place(i));
    }
    if (all) {
      return shown.size();
    }
    String rest = "+" + Words.number(rows.count() - shown.size());
    sheet.text(key + "/rest", place(shown.size()), rest, Styles.NOTE, Ink.MUTED, Align.CENTER);
    return shown.size() + 1;
  }
}
