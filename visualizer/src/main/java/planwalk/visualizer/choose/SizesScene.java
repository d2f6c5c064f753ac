package planwalk.visualizer.choose;

import java.util.List;
import java.util.Map;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.SizeEstimate;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Numbers;

/** Each node's estimate, with its arithmetic, beside the rows that the node really produced. */
final class SizesScene {
  private static final double MIN_ROW = 24;
  private static final double MAX_ROW = 46;

  private SizesScene() {}

  static void draw(Sketch sketch, Choice.Sizes sizes, Map<Integer, Long> measured, int selected) {
    double width = sketch.area().width();
    Columns columns = new Columns(width, 30, 32, 20, 8, 11);
    columns.header(sketch, 0, "OUTPUT OF", Align.LEFT);
    columns.header(sketch, 1, "WORKED OUT AS", Align.LEFT);
    columns.header(sketch, 2, "ESTIMATED ROWS", Align.LEFT);
    columns.header(sketch, 3, "PAGES", Align.RIGHT);
    columns.header(sketch, 4, "MEASURED", Align.RIGHT);

    List<SizeEstimate> all = sizes.estimates();
    double room = sketch.area().height() - Columns.HEADER_HEIGHT;
    int fitting = Math.max(1, (int) (room / MIN_ROW));
    int shown = all.size() <= fitting ? all.size() : fitting - 1;
    double height = Math.clamp(Math.floor(room / Math.max(1, all.size())), MIN_ROW, MAX_ROW);
    double most = Math.max(1, all.stream().mapToLong(SizeEstimate::rows).max().orElse(1));
    Rect row = new Rect(0, Columns.HEADER_HEIGHT, width, height);
    for (SizeEstimate estimate : all.subList(0, shown)) {
      String key = "size" + estimate.nodeId();
      Sketch pen = sketch.node(estimate.nodeId());
      boolean isSelected = estimate.nodeId() == selected;
      Rect rule = new Rect(0, row.y(), width, 0);
      sketch.add(
          key + "/rule", Line.through(Ink.SHADE, rule.leftMiddle(), rule.rightMiddle()).thick(1));
      Columns.band(pen, key, row, isSelected);
      pen.text(
          key + "/label",
          columns.cell(0, row),
          estimate.label(),
          TextStyle.BODY,
          Ink.TEXT,
          Align.LEFT);
      pen.text(
          key + "/how",
          columns.cell(1, row),
          estimate.arithmetic(),
          TextStyle.CODE,
          Ink.MUTED,
          Align.LEFT);
      String rows = Numbers.brief(estimate.rows());
      Columns.bar(
          pen, key + "/bar", columns.cell(2, row), estimate.rows() / most, rows, isSelected);
      String pages = Numbers.brief(estimate.pages());
      pen.text(key + "/pages", columns.cell(3, row), pages, TextStyle.BODY, Ink.MUTED, Align.RIGHT);
      Long real = measured.get(estimate.nodeId());
      pen.tip("The rows that this node produced when the query ran, over all its runs.")
          .text(
              key + "/measured",
              columns.cell(4, row),
              real == null ? "–" : Numbers.brief(real),
              TextStyle.LABEL,
              Ink.TEXT,
              Align.RIGHT);
      row = row.moved(0, height);
    }
    if (shown < all.size()) {
      String more = "… " + (all.size() - shown) + " more";
      sketch.text("more", columns.cell(0, row), more, TextStyle.BODY, Ink.MUTED, Align.LEFT);
      sketch.wants(width, Columns.HEADER_HEIGHT + all.size() * MIN_ROW);
    }
  }
}
