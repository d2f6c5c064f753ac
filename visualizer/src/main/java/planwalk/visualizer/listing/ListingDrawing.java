package planwalk.visualizer.listing;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.print.Listing;
import planwalk.visualizer.listing.Abridgement.Slot;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.tree.PlanTreeScene;

/** Turns the rows of a listing into shapes: marks at the back, then text and arrows. */
final class ListingDrawing {
  private static final double LANE = 6;
  private static final int LANES = 3;

  private final PlanTreeScene tree;
  private final boolean isAlgebra;
  private final List<Row> rows;
  private final List<Slot> slots;
  private final double size;
  private final double leading;
  private final Sketch sketch;

  /** A row is keyed by its node, so that a tween slides it to its new place. */
  private final Map<Integer, Integer> rowsOfNode = new HashMap<>();

  ListingDrawing(ListingScene scene, List<Row> rows, List<Slot> slots, double size, Sketch sketch) {
    this.tree = scene.tree();
    this.isAlgebra = scene.isAlgebra();
    this.rows = rows;
    this.slots = slots;
    this.size = size;
    this.leading = ListingScene.leading(size);
    this.sketch = sketch;
  }

  void draw() {
    for (int line = 0; line < slots.size(); line++) {
      if (slots.get(line).isGap()) {
        sketch.text(
            "gap" + slots.get(line).first(),
            start(line),
            gapText(line),
            TextStyle.SMALL,
            Ink.MUTED,
            Align.LEFT);
        continue;
      }
      int node = row(line).cells().getFirst().node();
      String key = "n" + node + "/row" + rowsOfNode.merge(node, 1, Integer::sum);
      marks(key, line);
      words(key, line);
    }
    arrows();
  }

  /** A band behind each stretch that comes from changed nodes, and a sign in the margin. */
  private void marks(String key, int line) {
    List<Cell> cells = row(line).cells();
    int[] lit = IntStream.range(0, cells.size()).filter(i -> isLit(cells.get(i))).toArray();
    for (int first = 0, last = 0; last < lit.length; last++) {
      if (last + 1 == lit.length || lit[last + 1] != lit[last] + 1) {
        List<Cell> stretch = cells.subList(lit[first], lit[last] + 1);
        Rect band = Rect.between(at(line, lit[first]), at(line, lit[last] + 1));
        if (stretch.stream().anyMatch(Cell::isContent)) {
          boolean isChanged =
              stretch.stream().anyMatch(cell -> tree.changes().containsKey(cell.node()));
          Rect place = band.inset(lit.length == cells.size() ? -3 : 0, 1 - leading / 2);
          sketch.add(
              key + "/mark" + first,
              Box.of(place, isChanged ? Ink.HIGHLIGHT : Ink.SHADE, Ink.NONE).rounded(4));
        }
        first = last + 1;
      }
    }
    cells.stream()
        .filter(Cell::isContent)
        .flatMap(cell -> Stream.ofNullable(tree.changes().get(cell.node())))
        .max(Comparator.naturalOrder())
        .ifPresent(
            change -> {
              Point at = new Point(8, start(line).y());
              sketch.text(
                  key + "/sign",
                  at,
                  change.sign(),
                  TextStyle.CODE_BOLD.sized(size),
                  Ink.MUTED,
                  Align.CENTER);
            });
  }

  private boolean isLit(Cell cell) {
    int node = cell.node();
    return tree.changes().containsKey(node) || node == tree.outlined();
  }

  private void words(String key, int line) {
    int from = 0;
    for (List<Cell> word : Cell.words(row(line).cells())) {
      Cell first = word.getFirst();
      Sketch pen =
          tree.plan().find(first.node()).map(node -> tree.pen(sketch, node)).orElse(sketch);
      pen.add(key + "/" + from, Cell.figure(word, at(line, from), size, ink(first)));
      from += word.size();
    }
  }

  private Ink ink(Cell cell) {
    boolean isDependentJoin =
        isAlgebra
            && tree.plan()
                .find(cell.node())
                .filter(node -> node.category() == Outline.Category.DEPENDENT_JOIN)
                .isPresent();
    return switch (cell.style()) {
      case BRACKET, PLAIN, LITERAL -> Ink.TEXT;
      case KEYWORD -> isDependentJoin ? Ink.CORRELATED : Ink.TEXT;
      case CORRELATED -> Ink.CORRELATED;
      case COMMENT -> Ink.MUTED;
    };
  }

  /** From each row that reads an outer column, round the right, to the row that gives it. */
  private void arrows() {
    Map<Integer, SortedSet<Integer>> readersBySource = new TreeMap<>();
    for (int line = 0; line < slots.size(); line++) {
      int reader = line;
      List<Cell> cells = slots.get(line).isGap() ? List.of() : row(line).cells();
      cells.stream()
          .mapToInt(Cell::source)
          .filter(node -> node != Listing.NO_NODE)
          .distinct()
          .flatMap(node -> nearestLine(node, reader).stream())
          .filter(source -> source != reader)
          .forEach(
              source -> readersBySource.computeIfAbsent(source, _ -> new TreeSet<>()).add(reader));
    }
    // Later sources are mostly of inner scopes, so they take the inner lanes.
    int left = readersBySource.size();
    for (Map.Entry<Integer, SortedSet<Integer>> entry : readersBySource.entrySet()) {
      arrow(entry.getKey(), entry.getValue(), --left % LANES);
    }
  }

  /** One trunk and one head, which all the readers of a source share. */
  private void arrow(int source, SortedSet<Integer> readers, int lane) {
    int top = Math.min(source, readers.first());
    int bottom = Math.max(source, readers.last());
    double widest =
        IntStream.rangeClosed(top, bottom).mapToDouble(line -> end(line).x()).max().orElseThrow();
    double x =
        Math.min(
            widest + 30 + 2 * lane * LANE, sketch.area().right() - 2 - (LANES - 1 - lane) * LANE);
    Sketch pen = sketch.tip(Glossary.explain("correlated"));
    String key = "reads/" + source;
    pen.add(
        key,
        Line.through(Ink.CORRELATED, new Point(x, end(top).y()), new Point(x, end(bottom).y()))
            .dashed());
    Point tip = end(source).moved(6, 0);
    pen.add(
        key + "/head", Line.through(Ink.CORRELATED, new Point(x, tip.y()), tip).dashed().arrow());
    for (int reader : readers) {
      Point from = end(reader).moved(6, 0);
      pen.add(
          key + "/" + reader, Line.through(Ink.CORRELATED, new Point(x, from.y()), from).dashed());
    }
  }

  /** The line closest to this one that shows the node, or is a gap that hides it. */
  private OptionalInt nearestLine(int node, int to) {
    return IntStream.range(0, slots.size())
        .filter(line -> rowsIn(slots.get(line)).stream().anyMatch(row -> row.shows(node)))
        .reduce((a, b) -> Math.abs(a - to) <= Math.abs(b - to) ? a : b);
  }

  private List<Row> rowsIn(Slot slot) {
    return rows.subList(slot.first(), slot.first() + slot.count());
  }

  private String gapText(int line) {
    return "… " + Words.count(slots.get(line).count(), "more line");
  }

  private Row row(int line) {
    return rows.get(slots.get(line).first());
  }

  private Point start(int line) {
    return new Point(ListingScene.LEFT + row(line).indent(), (line + 0.5) * leading);
  }

  /** Where this cell of the line starts. */
  private Point at(int line, int cell) {
    return start(line).moved(Cell.width(row(line).cells().subList(0, cell), size), 0);
  }

  private Point end(int line) {
    return slots.get(line).isGap()
        ? start(line).moved(TextStyle.SMALL.width(gapText(line)), 0)
        : at(line, row(line).cells().size());
  }
}
