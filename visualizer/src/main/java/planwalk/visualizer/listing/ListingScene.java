package planwalk.visualizer.listing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import planwalk.planner.print.Listing;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.tree.PlanTreeScene;

/**
 * A plan's listing, with the same nodes picked out as in its tree.
 *
 * @param printer gives the listing for lines of about this many characters
 * @param tree the plan, its focus and its changes
 * @param showsNesting whether indentation means parent and child, to be drawn with branches
 */
public record ListingScene(IntFunction<Listing> printer, PlanTreeScene tree, boolean showsNesting)
    implements Picture {
  /** The margins for signs on the left and for arrows on the right. */
  static final double LEFT = 20;

  static final double RIGHT = 24;

  private static final double[] SIZES = {17, 15, 14, 13};
  private static final double SMALLEST = 12;

  /** The largest type in which each of these fits whole and is seldom wrapped, or the smallest. */
  public static double typeSize(List<ListingScene> scenes, Rect room) {
    return Arrays.stream(SIZES)
        .filter(size -> scenes.stream().allMatch(scene -> scene.suits(size, room)))
        .findFirst()
        .orElse(SMALLEST);
  }

  private boolean suits(double size, Rect room) {
    List<Row> rows = rows(size, room.width());
    long wrapped = rows.stream().filter(Row::continues).count();
    return rows.size() * leading(size) <= room.height() && wrapped * 4 <= rows.size();
  }

  @Override
  public Scene at(double width, double height) {
    Rect room = new Rect(0, 0, width, height);
    return at(room, typeSize(List.of(this), room));
  }

  public Scene at(Rect room, double size) {
    Sketch sketch = new Sketch(room.width(), room.height());
    List<Row> rows = rows(size, room.width());
    int fitting = (int) (room.height() / leading(size));
    if (rows.size() > fitting) {
      sketch.wants(room.width(), rows.size() * leading(size));
    }
    List<Abridgement.Slot> slots =
        Abridgement.of(rows.size(), fitting, anchor(rows), important(rows));
    new ListingDrawing(this, rows, slots, size, sketch).draw();
    return sketch.scene();
  }

  static double leading(double size) {
    return Math.ceil(size * 1.6);
  }

  private List<Row> rows(double size, double width) {
    double room = width - LEFT - RIGHT;
    int characters = (int) (room / TextStyle.CODE.sized(size).advance(' '));
    return new Typesetter(tree.plan(), size, room).set(printer.apply(characters));
  }

  private int anchor(List<Row> rows) {
    return IntStream.concat(
            IntStream.range(0, rows.size()).filter(i -> rows.get(i).shows(tree.focus())),
            important(rows).stream())
        .findFirst()
        .orElse(0);
  }

  private BitSet important(List<Row> rows) {
    BitSet important = new BitSet();
    for (int i = 0; i < rows.size(); i++) {
      important.set(
          i,
          rows.get(i).cells().stream()
              .anyMatch(cell -> cell.isCorrelated() || tree.changes().containsKey(cell.node())));
    }
    return important;
  }
}
