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
 * @param isAlgebra whether its keywords are signs, which need a legend
 */
public record ListingScene(IntFunction<Listing> printer, PlanTreeScene tree, boolean isAlgebra)
    implements Picture {
  /** The margins for signs on the left and for arrows on the right. */
  static final double LEFT = 22;

  private static final double RIGHT = 30;
  private static final double[] SIZES = {22, 19, 17, 15, 14, 13};
  private static final double SMALLEST = 12;

  /** Shorter lines are broken too often to read, and longer ones hide the plan's structure. */
  private static final int FEWEST_CHARACTERS = 40;

  private static final int MOST_CHARACTERS = 64;

  /** The largest type in which each of these fits whole and is seldom wrapped, or the smallest. */
  public static double typeSize(List<ListingScene> scenes, Rect room) {
    return Arrays.stream(SIZES)
        .filter(size -> characters(size, room) >= FEWEST_CHARACTERS)
        .filter(size -> scenes.stream().allMatch(scene -> scene.suits(size, room)))
        .findFirst()
        .orElse(SMALLEST);
  }

  private boolean suits(double size, Rect room) {
    if (listing(size, room).lines().size() * leading(size) > room.height()) {
      return false; // Setting a long listing is slow, and can only add rows.
    }
    List<Row> rows = rows(size, room);
    long wrapped = rows.stream().filter(Row::continues).count();
    return rows.size() * leading(size) + legend(room).height() <= room.height()
        && wrapped * 6 <= rows.size();
  }

  public boolean readsTheSameAs(ListingScene other) {
    return printer
        .apply(MOST_CHARACTERS)
        .text()
        .equals(other.printer.apply(MOST_CHARACTERS).text());
  }

  @Override
  public Scene at(double width, double height) {
    Rect room = new Rect(0, 0, width, height);
    return at(room, typeSize(List.of(this), room));
  }

  public Scene at(Rect room, double size) {
    Sketch sketch = new Sketch(room.width(), room.height());
    List<Row> rows = rows(size, room);
    Scene legend = legend(room);
    double height = room.height() - legend.height();
    sketch.wants(room.width(), rows.size() * leading(size) + legend.height());
    List<Abridgement.Slot> slots =
        Abridgement.of(rows.size(), (int) (height / leading(size)), anchor(rows), important(rows));
    new ListingDrawing(this, rows, slots, size, sketch).draw();
    sketch.place("legend/", legend, 0, height);
    return sketch.scene();
  }

  static double leading(double size) {
    return Math.ceil(size * 1.6);
  }

  private static int characters(double size, Rect room) {
    return (int) ((room.width() - LEFT - RIGHT) / TextStyle.CODE.sized(size).advance(' '));
  }

  private List<Row> rows(double size, Rect room) {
    return new Typesetter(tree.plan(), size, room.width() - LEFT - RIGHT).set(listing(size, room));
  }

  private Listing listing(double size, Rect room) {
    return printer.apply(Math.min(characters(size, room), MOST_CHARACTERS));
  }

  private Scene legend(Rect room) {
    return isAlgebra
        ? Legend.of(printer.apply(MOST_CHARACTERS), tree.plan(), room.width())
        : Scene.EMPTY;
  }

  private int anchor(List<Row> rows) {
    return IntStream.concat(
            IntStream.range(0, rows.size()).filter(i -> rows.get(i).shows(tree.focus())),
            important(rows).stream())
        .findFirst()
        .orElse(0);
  }

  /** The rows that changed or, in a plan shown alone, those that are correlated. */
  private BitSet important(List<Row> rows) {
    BitSet important = new BitSet();
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      important.set(
          i,
          tree.changes().isEmpty()
              ? row.cells().stream().anyMatch(Cell::isCorrelated)
              : row.cells().stream().anyMatch(this::isChanged));
    }
    return important;
  }

  private boolean isChanged(Cell cell) {
    return cell.isContent() && tree.changes().containsKey(cell.node());
  }
}
