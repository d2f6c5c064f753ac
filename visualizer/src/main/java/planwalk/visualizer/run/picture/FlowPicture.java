package planwalk.visualizer.run.picture;

import java.util.List;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** An operator between the rows that went into it and the rows that came out. */
final class FlowPicture {
  private static final double ARROW = 30;
  private static final double OPERATOR_WIDTH = 156;
  private static final double LINE_HEIGHT = 16;
  private static final int MOST_DETAIL_LINES = 7;
  private static final double ZOOM = 1.2;

  private final Sheet sheet;
  private final FlowSnapshot flow;
  private final Rect body;
  private final List<GridPicture> inputs;
  private final GridPicture output;

  private FlowPicture(Sheet sheet, FlowSnapshot flow) {
    this.sheet = sheet;
    this.flow = flow;
    this.body = sheet.area().inset(Sheet.PADDING, 10);
    double share = body.height() / Math.max(1, flow.inputs().size());
    this.inputs =
        flow.inputs().stream().map(grid -> new GridPicture(sheet, grid, share - 6)).toList();
    this.output = new GridPicture(sheet, flow.output(), body.height());
  }

  static void draw(Sheet sheet, FlowSnapshot flow) {
    sheet.panel("run/flow", sheet.area(), "");
    var large = new FlowPicture(sheet.zoomed(ZOOM), flow);
    (large.fitsWhole() ? large : new FlowPicture(sheet, flow)).draw();
  }

  private boolean fitsWhole() {
    return inputWidth() + output.width() <= room()
        && output.isWhole()
        && inputs.stream().allMatch(GridPicture::isWhole);
  }

  /** The width that is left for the tables. */
  private double room() {
    return body.width() - OPERATOR_WIDTH - (inputs.isEmpty() ? ARROW : 2 * ARROW);
  }

  private double inputWidth() {
    return inputs.stream().mapToDouble(GridPicture::width).max().orElse(0);
  }

  private void draw() {
    // Equal halves keep the operator still from page to page. A side may use what the other leaves.
    double half = room() / 2;
    double inWidth =
        inputWidth() > half
            ? Math.clamp(room() - output.width(), half, inputWidth())
            : Math.clamp(room() - output.width(), inputWidth(), half);
    double outWidth = room() - inWidth;
    double start = inWidth + ARROW;
    if (inputs.isEmpty()) {
      outWidth = Math.min(room(), Math.max(half, output.width()));
      start = (room() - outWidth) / 2;
    }
    Rect operator = operator(body.column(start, OPERATOR_WIDTH));

    for (int i = 0; i < inputs.size(); i++) {
      double share = body.height() / inputs.size();
      Rect place = body.column(0, inWidth).row(i * share, share).band(inputs.get(i).height());
      Rect frame = inputs.get(i).draw("run/in" + i, null, place, Look.ROW);
      sheet.arrow("run/arrow/in" + i, frame.rightMiddle(), operator.leftMiddle(), Ink.MUTED);
    }
    Rect place = body.column(start + OPERATOR_WIDTH + ARROW, outWidth).band(output.height());
    Rect frame = output.draw("run/out", "run/in0", place, Look.ROW);
    sheet.arrow("run/arrow/out", operator.rightMiddle(), frame.leftMiddle(), Ink.MUTED);
  }

  private Rect operator(Rect slot) {
    List<String> detail =
        Sheet.wrap(flow.detail(), Styles.SMALL_CODE, slot.width() - 16, MOST_DETAIL_LINES);
    Rect box = slot.below(GridPicture.CAPTION).band(42 + detail.size() * LINE_HEIGHT);
    sheet.frame("run/operator", box);
    sheet.outline("run/operator/border", box, Ink.TEXT);
    Rect inner = box.inset(8, 10);
    sheet
        .explaining(flow.operator())
        .text(
            "run/operator/name",
            inner.row(0, 20),
            flow.operator(),
            Styles.HEADING,
            Ink.TEXT,
            Align.CENTER);
    for (int i = 0; i < detail.size(); i++) {
      Rect line = inner.row(22 + i * LINE_HEIGHT, LINE_HEIGHT);
      sheet.text(
          "run/operator/" + i, line, detail.get(i), Styles.SMALL_CODE, Ink.MUTED, Align.CENTER);
    }
    return box;
  }
}
