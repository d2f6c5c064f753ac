package planwalk.visualizer.choose;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.SizeEstimate;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/** Each node's estimate, with its arithmetic, beside the rows that the node really produced. */
final class SizesScene {
  private static final double MIN_ROW = 24;
  private static final double MAX_ROW = 52;
  private static final double FOOTNOTE_HEIGHT = 24;
  private static final String FOOTNOTE =
      "* The sum over all its runs or look-ups. The estimate is for one whole run.";

  private final Sketch sketch;
  private final Outline plan;
  private final Map<Integer, Long> measured;
  private final Set<Integer> belowDependentJoins;

  /** A table's estimate is exact, so another count means that a loop read it again, or in part. */
  private final Set<Integer> innerTables;

  private final Columns columns;

  SizesScene(Sketch sketch, Outline plan, Map<Integer, Long> measured) {
    this.sketch = sketch;
    this.plan = plan;
    this.measured = measured;
    this.belowDependentJoins =
        plan.nodes()
            .filter(node -> node.category() == Outline.Category.DEPENDENT_JOIN)
            .flatMap(join -> join.children().getLast().nodes())
            .map(Outline::id)
            .collect(Collectors.toSet());
    this.innerTables =
        plan.nodes()
            .filter(node -> node.role() == Outline.Role.INNER)
            .map(SizesScene::belowFilters)
            .filter(node -> node.category() == Outline.Category.SCAN)
            .map(Outline::id)
            .collect(Collectors.toSet());
    this.columns = new Columns(sketch.area().width(), 33, 31, 18, 7.5, 10.5);
  }

  private static Outline belowFilters(Outline node) {
    boolean isFilter = node.category() == Outline.Category.FILTER;
    return isFilter ? belowFilters(node.children().getFirst()) : node;
  }

  void draw(Choice.Sizes sizes, int selected) {
    columns.header(sketch, 0, "OUTPUT OF", Align.LEFT);
    columns.header(sketch, 1, "WORKED OUT AS", Align.LEFT);
    columns.header(sketch, 2, "ESTIMATED ROWS", Align.LEFT);
    columns.header(sketch, 3, "PAGES", Align.RIGHT);
    columns.header(sketch, 4, "MEASURED", Align.RIGHT);

    List<SizeEstimate> all = sizes.estimates();
    double footnote = all.stream().anyMatch(this::ranRepeatedly) ? FOOTNOTE_HEIGHT : 0;
    double margins = Columns.HEADER_HEIGHT + footnote;
    double room = sketch.area().height() - margins;
    int fitting = Math.max(1, (int) (room / MIN_ROW));
    int shown = all.size() <= fitting ? all.size() : fitting - 1;
    double height = Math.clamp(Math.floor(room / Math.max(1, all.size())), MIN_ROW, MAX_ROW);
    double most = all.stream().mapToDouble(it -> (double) it.rows()).reduce(1, Math::max);
    Rect row = new Rect(0, Columns.HEADER_HEIGHT, sketch.area().width(), height);
    for (SizeEstimate estimate : all.subList(0, shown)) {
      row(estimate, row, estimate.rows() / most, estimate.nodeId() == selected);
      row = row.moved(0, height);
    }
    if (shown < all.size()) {
      String more = "… " + (all.size() - shown) + " more";
      sketch.text("more", columns.cell(0, row), more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
      sketch.wants(row.width(), margins + all.size() * MIN_ROW);
      row = row.moved(0, height);
    }
    if (footnote > 0) {
      Rect line = columns.cells(0, 4, new Rect(0, row.y(), row.width(), footnote));
      sketch.text("footnote", line, FOOTNOTE, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    }
  }

  private void row(SizeEstimate estimate, Rect row, double share, boolean isSelected) {
    String key = "size" + estimate.nodeId();
    Sketch pen = sketch.node(estimate.nodeId());
    Point corner = new Point(0, row.y());
    sketch.add(
        key + "/rule", Line.through(Ink.SHADE, corner, corner.moved(row.width(), 0)).thick(1));
    Columns.band(pen, key, row, isSelected);
    label(pen, key, columns.cell(0, row), estimate);
    Columns.arithmetic(pen, key + "/how", columns.cell(1, row), estimate.arithmetic(), Ink.TEXT);
    Columns.bar(
        pen, key + "/bar", columns.cell(2, row), share, Numbers.brief(estimate.rows()), isSelected);
    String pages = Numbers.brief(estimate.pages());
    pen.text(key + "/pages", columns.cell(3, row), pages, TextStyle.BODY, Ink.MUTED, Align.RIGHT);
    Long rows = measured.get(estimate.nodeId());
    String real = rows == null ? "–" : (ranRepeatedly(estimate) ? "* " : "") + Numbers.brief(rows);
    pen.text(key + "/measured", columns.cell(4, row), real, TextStyle.LABEL, Ink.TEXT, Align.RIGHT);
  }

  /** The node's title, and its detail to tell one filter or join from the next. */
  private void label(Sketch pen, String key, Rect cell, SizeEstimate estimate) {
    String title = estimate.label();
    pen.tip(Glossary.explain(title))
        .text(key + "/label", cell, title, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
    Rect rest = cell.after(TextStyle.LABEL.width(title) + 10);
    plan.find(estimate.nodeId())
        .filter(node -> node.category() != Outline.Category.SCAN && rest.width() > 40)
        .ifPresent(
            node ->
                pen.text(
                    key + "/detail",
                    rest,
                    node.detail(),
                    TextStyle.CODE.sized(11.5),
                    Ink.MUTED,
                    Align.LEFT));
  }

  private boolean ranRepeatedly(SizeEstimate estimate) {
    Long rows = measured.get(estimate.nodeId());
    return rows != null
        && (belowDependentJoins.contains(estimate.nodeId())
            || (innerTables.contains(estimate.nodeId()) && rows != estimate.rows()));
  }
}
