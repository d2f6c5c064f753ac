package planwalk.visualizer.run.parts;

import java.util.OptionalInt;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Rect;

/**
 * The three panels of an algorithm's picture: memory above, the disk below, and the pseudocode at
 * the right of whichever of them needs less width.
 *
 * @param disk of no height if there is nothing on disk
 */
public record Layout(Rect memory, Rect disk, Rect code) {
  public static final double GAP = 10;

  public static Layout codeBesideDisk(Sheet sheet, View.Pseudocode code, double diskHeight) {
    Rect whole = sheet.area();
    double height = Math.max(diskHeight, CodePanel.height(code, whole.height() * 0.38));
    Rect bottom = whole.below(whole.height() - height);
    double split = whole.width() - CodePanel.WIDTH;
    return new Layout(
        whole.row(0, whole.height() - height - GAP),
        bottom.column(0, split - GAP),
        bottom.after(split));
  }

  public static Layout codeBesideMemory(Sheet sheet, double diskHeight) {
    Rect whole = sheet.area();
    Rect top = whole.row(0, whole.height() - (diskHeight > 0 ? diskHeight + GAP : 0));
    double split = whole.width() - CodePanel.WIDTH;
    return new Layout(
        top.column(0, split - GAP), whole.below(whole.height() - diskHeight), top.after(split));
  }

  /** Draws the memory's panel and the pseudocode, and gives the room under the captions' line. */
  public Rect open(Sheet sheet, OptionalInt frames, View.Pseudocode pseudocode) {
    String budget = frames.isPresent() ? " · " + Words.number(frames.getAsInt()) + " FRAMES" : "";
    sheet.panel("run/memory", memory, "MEMORY" + budget);
    CodePanel.draw(sheet, code, pseudocode);
    return memory.inset(Sheet.PADDING, 0).row(50, memory.height() - 60);
  }
}
