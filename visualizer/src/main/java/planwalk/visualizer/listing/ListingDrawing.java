package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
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

/** Turns the rows of a listing into shapes: marks at the back, then text, branches and arrows. */
final class ListingDrawing {
  private static final double LANE = 6;
  private static final int LANES = 3;

  private final PlanTreeScene tree;
  private final boolean showsNesting;
  private final List<Row> rows;
  private final List<Slot> slots;
  private final double size;
  private final double leading;
  private final Sketch sketch;

  /** A row is keyed by its node, so that a tween slides it to its new place. */
  private final Map<Integer, Integer> rowsOfNode = new HashMap<>();

  ListingDrawing(ListingScene scene, List<Row> rows, List<Slot> slots, double size, Sketch sketch) {
    this.tree = scene.tree();
    this.showsNesting = scene.showsNesting();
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
      if (showsNesting && !row(line).continues()) {
        branch(key, line);
      }
    }
    arrows();
  }

  /** A band behind each stretch that comes from changed nodes, and a sign in the margin. */
  private void marks(String key, int line) {
    List<Cell> cells = row(line).cells();
    int[] lit = IntStream.range(0, cells.size()).filter(i -> isLit(cells.get(i))).toArray();
    for (int first = 0, last = 0; last < lit.length; last++) {
      if (last + 1 == lit.length || lit[last + 1] != lit[last] + 1) {
        Rect band = Rect.between(at(line, lit[first]), at(line, lit[last] + 1));
        double padding = lit.length == cells.size() ? 3 : 0;
        Ink fill =
            tree.changes().containsKey(cells.get(lit[first]).node()) ? Ink.HIGHLIGHT : Ink.SHADE;
        sketch.add(
            key + "/mark" + first,
            Box.of(band.inset(-padding, 1 - leading / 2), fill, Ink.NONE).rounded(4));
        first = last + 1;
      }
    }
    cells.stream()
        .flatMap(cell -> Stream.ofNullable(tree.changes().get(cell.node())))
        .max(Comparator.naturalOrder())
        .ifPresent(
            change -> {
              Point at = new Point(7, start(line).y());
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
    return tree.changes().containsKey(cell.node()) || cell.node() == tree.outlined();
  }

  private void words(String key, int line) {
    List<Cell> cells = row(line).cells();
    int from = 0;
    for (int to = 1; to <= cells.size(); to++) {
      Cell first = cells.get(from);
      if (to == cells.size() || !cells.get(to).looksLike(first)) {
        String text = Cell.text(cells.subList(from, to));
        Sketch pen =
            tree.plan().find(first.node()).map(node -> tree.pen(sketch, node)).orElse(sketch);
        pen.text(key + "/" + from, at(line, from), text, first.font(size), ink(first), Align.LEFT);
        from = to;
      }
    }
  }

  private Ink ink(Cell cell) {
    boolean isDependentJoin =
        showsNesting
            && tree.plan()
                .find(cell.node())
                .filter(node -> node.category() == Outline.Category.DEPENDENT_JOIN)
                .isPresent();
    return switch (cell.style()) {
      case PLAIN, LITERAL -> cell.isCorrelated() ? Ink.CORRELATED : Ink.TEXT;
      case KEYWORD -> isDependentJoin ? Ink.CORRELATED : Ink.TEXT;
      case COMMENT -> Ink.MUTED;
    };
  }

  /** An elbow from the operator that this one is indented under, or from the gap that hides it. */
  private void branch(String key, int line) {
    double indent = row(line).indent();
    int parent = slots.get(line).first();
    while (parent >= 0 && (rows.get(parent).continues() || rows.get(parent).indent() >= indent)) {
      parent--;
    }
    if (parent < 0) {
      return;
    }
    double x = ListingScene.LEFT + rows.get(parent).indent() + size / 4;
    Point end = start(line).moved(-4, 0);
    int above = line - 1;
    while (!slots.get(above).isGap() && slots.get(above).first() > parent) {
      above--;
    }
    if (x < end.x()) {
      Point top = new Point(x, (above + 1) * leading);
      sketch.add(key + "/branch", Line.through(Ink.LINE, top, new Point(x, end.y()), end).thick(1));
    }
  }

  /** From each row that reads an outer column, round the right, to the row that gives it. */
  private void arrows() {
    List<Integer> sources = new ArrayList<>();
    for (int line = 0; line < slots.size(); line++) {
      List<Cell> cells = slots.get(line).isGap() ? List.of() : row(line).cells();
      for (Cell read : firstOfEachSource(cells)) {
        if (!sources.contains(read.source())) {
          sources.add(read.source());
        }
        int lane = sources.indexOf(read.source()) % LANES;
        int reader = line;
        lineOf(read.source()).stream()
            .filter(source -> source != reader)
            .forEach(
                source -> arrow("reads/" + reader + "/" + read.source(), reader, source, lane));
      }
    }
  }

  private static Collection<Cell> firstOfEachSource(List<Cell> cells) {
    Map<Integer, Cell> first = new LinkedHashMap<>();
    cells.stream()
        .filter(Cell::isCorrelated)
        .forEach(cell -> first.putIfAbsent(cell.source(), cell));
    return first.values();
  }

  private void arrow(String key, int reader, int source, int lane) {
    double widest =
        IntStream.rangeClosed(Math.min(reader, source), Math.max(reader, source))
            .mapToDouble(line -> end(line).x())
            .max()
            .orElseThrow();
    double x =
        Math.min(
            widest + 30 + 2 * lane * LANE, sketch.area().right() - 2 - (LANES - 1 - lane) * LANE);
    Point from = end(reader).moved(5, 0);
    Point to = end(source).moved(6, 0);
    Line line =
        Line.through(Ink.CORRELATED, from, new Point(x, from.y()), new Point(x, to.y()), to);
    sketch.tip(Glossary.explain("correlated")).add(key, line.dashed().arrow());
  }

  /** The first line that shows the node, or else the gap that hides it. */
  private OptionalInt lineOf(int node) {
    return IntStream.range(0, slots.size())
        .filter(
            line ->
                rows
                    .subList(
                        slots.get(line).first(), slots.get(line).first() + slots.get(line).count())
                    .stream()
                    .anyMatch(row -> row.shows(node)))
        .findFirst();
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
