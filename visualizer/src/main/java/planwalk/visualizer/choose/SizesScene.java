package planwalk.visualizer.choose;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.SizeEstimate;
import planwalk.planner.walk.MeasuredSizes;
import planwalk.planner.walk.MeasuredSizes.Extent;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Formulas;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/**
 * Each node's estimate beside the rows that it really produced. One is open: the selected node's,
 * or else the first that was far out, or else the first that consulted statistics.
 */
final class SizesScene {
  private static final double MIN_ROW = 24;
  private static final double MAX_ROW = 40;
  private static final double FOOTNOTE_HEIGHT = 22;
  private static final double ARROW_WIDTH = 16;

  private final Sketch sketch;
  private final Outline plan;
  private final List<SizeEstimate> all;
  private final MeasuredSizes measured;
  private final int missedNode;
  private final Columns columns;

  SizesScene(Sketch sketch, Outline plan, Choice.Sizes sizes, MeasuredSizes measured) {
    this.sketch = sketch;
    this.plan = plan;
    this.all = sizes.estimates();
    this.measured = measured;
    this.missedNode = measured.firstMiss().map(MeasuredSizes.Miss::nodeId).orElse(Shape.NO_NODE);
    this.columns = new Columns(sketch.area().width(), 32, 32, 17, 7.5, 11.5);
  }

  void draw(int selected) {
    columns.header(sketch, 0, "OUTPUT OF", Align.LEFT);
    columns.header(sketch, 1, "WORKED OUT AS", Align.LEFT);
    columns.header(sketch, 2, "ESTIMATED ROWS", Align.LEFT);
    columns.header(sketch, 3, "PAGES", Align.RIGHT);
    columns.header(sketch, 4, "MEASURED", Align.RIGHT);

    double width = sketch.area().width();
    String footnote = footnote();
    double margins = Columns.HEADER_HEIGHT + (footnote.isEmpty() ? 0 : FOOTNOTE_HEIGHT);
    int open = openIndex(selected);
    OpenEstimate detail = new OpenEstimate(all.get(open), width);
    double detailHeight = detail.height(sketch.area().height() - margins - all.size() * MIN_ROW);
    double room = sketch.area().height() - margins - detailHeight;
    double height = Math.clamp(Math.floor(room / all.size()), MIN_ROW, MAX_ROW);
    int slots = Math.min(all.size(), Math.max(3, (int) (room / MIN_ROW)));
    int first = Math.clamp(open - slots / 2, 0, all.size() - slots);
    int last = first + slots - 1;
    sketch.wants(width, margins + detailHeight + all.size() * MIN_ROW);

    Rect row = new Rect(0, Columns.HEADER_HEIGHT, width, height);
    for (int i = first; i <= last; i++) {
      if (i == first && first > 0) {
        more(i, row, "… " + (first + 1) + " more above");
      } else if (i == last && last < all.size() - 1) {
        more(i, row, "… " + (all.size() - last) + " more below");
      } else {
        row(all.get(i), row, i == open);
      }
      row = row.moved(0, height);
      if (i == open) {
        detail.draw(sketch, new Rect(0, row.y(), width, detailHeight));
        row = row.moved(0, detailHeight);
      }
    }
    if (!footnote.isEmpty()) {
      Rect line = columns.cells(0, 4, new Rect(0, row.y(), width, FOOTNOTE_HEIGHT));
      sketch.text("footnote", line, footnote, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    }
  }

  private int openIndex(int selected) {
    return Stream.of(
            indexWhere(it -> it.nodeId() == selected),
            indexWhere(it -> it.nodeId() == missedNode),
            indexWhere(it -> !it.grounds().charts().isEmpty()))
        .flatMapToInt(OptionalInt::stream)
        .findFirst()
        .orElse(0);
  }

  private OptionalInt indexWhere(Predicate<SizeEstimate> test) {
    return IntStream.range(0, all.size()).filter(i -> test.test(all.get(i))).findFirst();
  }

  private String footnote() {
    List<Extent> extents =
        all.stream().flatMap(it -> count(it).stream()).map(MeasuredSizes.Count::extent).toList();
    String summed = "* The sum over all its runs or look-ups. The estimate is for one whole run. ";
    String stopped = "≥ It may have been stopped before its end. ";
    String thinned = "† After a join filter, which the estimate leaves out.";
    return ((extents.contains(Extent.SUMMED) ? summed : "")
            + (extents.contains(Extent.AT_LEAST) ? stopped : "")
            + (extents.contains(Extent.THINNED) ? thinned : ""))
        .strip();
  }

  /** A click opens the nearest of the rows that are left out, which brings them into view. */
  private void more(int index, Rect row, String words) {
    Rect cell = columns.cell(0, row).after(ARROW_WIDTH);
    sketch
        .node(all.get(index).nodeId())
        .text("more" + index, cell, words, TextStyle.BODY, Ink.MUTED, Align.LEFT);
  }

  private void row(SizeEstimate estimate, Rect row, boolean isOpen) {
    String key = "size" + estimate.nodeId();
    Sketch pen = sketch.node(estimate.nodeId());
    Point corner = new Point(0, row.y());
    sketch.add(key + "/rule", Line.rule(Ink.SHADE, corner, row.width()));
    boolean isMiss = estimate.nodeId() == missedNode;
    if (isMiss) {
      pen.add(key, Box.of(row.inset(0.5, 1), Ink.ERROR_SOFT, Ink.ERROR).rounded(7));
    } else {
      Columns.band(pen, key, row, isOpen);
    }
    Rect name = columns.cell(0, row);
    arrow(pen, key, name.leftMiddle(), isOpen);
    label(pen, key, name.after(ARROW_WIDTH), estimate);
    arithmetic(pen, key + "/how", columns.cell(1, row), estimate.arithmetic());
    double most = all.stream().mapToDouble(it -> (double) it.rows()).reduce(1, Math::max);
    String rows = Numbers.brief(estimate.rows());
    Columns.bar(pen, key + "/bar", columns.cell(2, row), estimate.rows() / most, rows, isOpen);
    String pages = Numbers.brief(estimate.pages());
    pen.text(key + "/pages", columns.cell(3, row), pages, TextStyle.BODY, Ink.MUTED, Align.RIGHT);
    String real = count(estimate).map(SizesScene::written).orElse("–");
    Ink ink = isMiss ? Ink.ERROR : Ink.TEXT;
    pen.text(key + "/measured", columns.cell(4, row), real, TextStyle.LABEL, ink, Align.RIGHT);
  }

  /** What does not fit is cut between two terms, and is all there once the row is open. */
  private static void arithmetic(Sketch pen, String key, Rect cell, String whole) {
    TextStyle smallest = TextStyle.CODE.sized(11);
    if (smallest.width(whole) <= cell.width()) {
      Columns.arithmetic(pen, key, cell, whole, Ink.TEXT);
    } else {
      String start =
          Formulas.lines(whole, smallest, cell.width() - smallest.width(" …")).getFirst();
      pen.tip(whole).text(key, cell, start + " …", smallest, Ink.TEXT, Align.LEFT);
    }
  }

  private static void arrow(Sketch pen, String key, Point at, boolean isOpen) {
    List<Point> points =
        isOpen
            ? List.of(at.moved(0, -2), at.moved(4, 2), at.moved(8, -2))
            : List.of(at.moved(2, -4), at.moved(6, 0), at.moved(2, 4));
    pen.add(key + "/arrow", Line.through(Ink.MUTED, points).thick(1.5));
  }

  private Optional<MeasuredSizes.Count> count(SizeEstimate estimate) {
    return measured.of(estimate.nodeId());
  }

  private static String written(MeasuredSizes.Count count) {
    String sign =
        switch (count.extent()) {
          case WHOLE -> "";
          case AT_LEAST -> "≥ ";
          case THINNED -> "† ";
          case SUMMED -> "* ";
        };
    return sign + Numbers.brief(count.rows());
  }

  /** The node's title, and its detail to tell one filter or join from the next. */
  private void label(Sketch pen, String key, Rect cell, SizeEstimate estimate) {
    String title = estimate.label();
    pen.tip(Glossary.explain(title))
        .text(key + "/label", cell, title, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
    Rect rest = cell.after(TextStyle.LABEL.width(title) + 10);
    TextStyle style = TextStyle.CODE.sized(11.5);
    plan.find(estimate.nodeId())
        .filter(node -> node.category() != Outline.Category.SCAN && rest.width() > 40)
        .ifPresent(
            node -> pen.text(key + "/detail", rest, node.detail(), style, Ink.MUTED, Align.LEFT));
  }
}
